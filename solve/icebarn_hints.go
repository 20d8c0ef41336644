package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// joinArms lets a hint follow a line whose direction is not known yet.
func (b *icePath) joinArms() {
	if !b.explaining() {
		return
	}
	for c, arms := range b.arms.All() {
		for _, d := range puzzle.Directions() {
			b.under(iceRule, func() { b.when(b.ice.At(c), func() { b.same(arms[d], arms[d.Opposite()]) }) }, c)
			next := b.links.At(c)[d]
			if next == nil || b.leaves.At(c)[d] == sat.False || b.leaves.At(c)[d] == sat.True {
				continue
			}
			r := plumbing
			if next.Cell != c.Step(d) {
				r = rule{name: "portal", says: "the portal leads from {cell} to {last}", weight: basic}
			}
			b.under(r, func() { b.same(arms[d], b.arms.At(next.Cell)[next.Direction.Opposite()]) }, c, next.Cell)
		}
	}
}

// staysOpen forbids the lines that have closed into a loop.
func (b *icePath) staysOpen(p partial) {
	p.Charge(b.Board.Rows * b.Board.Cols * lookPrice)
	walked := puzzle.NewGrid(b.Board.Rows, b.Board.Cols, puzzle.Arms(0))
	for c := range b.Board.All() {
		for _, d := range puzzle.Directions() {
			var cells []puzzle.Cell
			var line []sat.Lit // negated
			start := puzzle.Move{Cell: c, Direction: d}
			for out, on := start, true; on && !walked.At(out.Cell).Has(out.Direction); {
				arm, in := b.arms.At(out.Cell)[out.Direction], b.links.At(out.Cell)[out.Direction]
				if in == nil || arm == sat.True || !p.Holds(arm) {
					break
				}
				p.Charge(lookPrice)
				walked.Set(out.Cell, walked.At(out.Cell)|puzzle.ArmsOf(out.Direction))
				ice := b.ice.At(in.Cell)
				if out, on = b.onward(p, *in); p.fails(ice) {
					ice = ice.Not()
				}
				cells, line = append(cells, in.Cell), append(line, arm.Not(), ice.Not())
				if on && out == start {
					p.require(cells, line...)
				}
			}
		}
	}
}

// onward returns how a line leaves the cell that it has entered, if that is known.
func (b *icePath) onward(p partial, in puzzle.Move) (puzzle.Move, bool) {
	ice := b.ice.At(in.Cell)
	for _, d := range puzzle.Directions() {
		if p.fails(ice) && d != in.Direction.Opposite() && p.Holds(b.arms.At(in.Cell)[d]) {
			return puzzle.Move{Cell: in.Cell, Direction: d}, true
		}
	}
	return in, p.Holds(ice)
}
