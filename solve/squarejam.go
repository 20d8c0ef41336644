package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// SquareJam states a Square Jam puzzle.
func SquareJam(p *puzzle.SquareJam) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		rows, cols := p.Numbers.Rows, p.Numbers.Cols
		v := m.freeDivision(rows, cols)
		for c := range v.All() {
			m.convex(v, c, sat.True)
			if far := c.Add(1, 1); v.Has(far) {
				m.under(rule{name: "four-corners", says: "four squares may not meet in the 2×2 block {at}"}, func() {
					m.require(v.open(c, puzzle.Right), v.open(c, puzzle.Down), v.open(far, puzzle.Up), v.open(far, puzzle.Left))
				}, c, c.Add(0, 1), c.Add(1, 0), far)
			}
		}
		for _, d := range puzzle.Directions() {
			m.squareDiagonals(v, d, d.Turn(1))
		}
		// reach counts the cells of a square beyond a cell.
		reach := func(c puzzle.Cell, d puzzle.Direction, limit int) sat.Int {
			var open []sat.Lit
			for ; v.Has(c); c = c.Step(d) {
				open = append(open, v.open(c, d))
			}
			return m.Run(limit, open...)
		}
		for c, n := range p.Numbers.All() {
			if n > 0 {
				m.clue("number", func() {
					m.saying(rule{name: "size", says: "the {n} {at} lies in a square of side {n}", n: n})
					m.sumIs(n-1, reach(c, puzzle.Left, n), reach(c, puzzle.Right, n))
					m.sumIs(n-1, reach(c, puzzle.Up, n), reach(c, puzzle.Down, n))
				}, c)
			}
		}
		longest := min(rows, cols)
		m.variants(p.Variants, rows, cols, func(c puzzle.Cell) value {
			return m.valueOf(m.Sum(longest, sat.Unary(1), reach(c, puzzle.Left, longest), reach(c, puzzle.Right, longest)), sat.True)
		})
	}}
}

// squareDiagonals makes rectangles square: the diagonal that starts in a corner, and steps in
// both directions at once, must meet the two far sides in the same cell.
func (m *model) squareDiagonals(v division, d, e puzzle.Direction) {
	diagonal := m.newLits(v.Rows, v.Cols)
	for c, here := range diagonal.All() {
		before := c.Step(d.Opposite()).Step(e.Opposite())
		m.under(plumbing, func() {
			m.same(here, m.Or(
				m.And(v.wall(c, d.Opposite()), v.wall(c, e.Opposite())),
				m.And(diagonal.At(before), v.open(before, d))))
		})
		m.under(rule{name: "square", says: "the region {at} is as wide as it is tall"}, func() {
			m.forbid(here, v.open(c, d), v.wall(c, e))
			m.forbid(here, v.wall(c, d), v.open(c, e))
		}, c)
	}
}
