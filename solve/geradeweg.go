package solve

import (
	"github.com/gridlens/gridlens/puzzle"
)

// Geradeweg states a Geradeweg puzzle.
func Geradeweg(p *puzzle.Geradeweg) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newLoop(m.cellsThrough(puzzle.MapGrid(p.Numbers, func(_ puzzle.Cell, n int) bool { return n != puzzle.NoClue })))
		for c, n := range p.Numbers.All() {
			if n == puzzle.NoClue {
				continue
			}
			m.clue("clue", func() {
				m.require(l.visited.At(c))
				if n == puzzle.Unknown {
					m.saying(rule{name: "length", says: "the straight lines that touch the clue {at} are equally long"})
					lengths := m.segments(l, c, puzzle.MaxSide)
					for _, d := range puzzle.Directions() {
						m.when(m.And(l.arm(c, d), l.arm(c, d.Turn(1))), func() { m.sameLength(lengths[d], lengths[d.Turn(1)]) })
					}
					return
				}
				m.saying(rule{name: "length", says: "each straight line that touches the {n} {at} has length {n}", n: n})
				if n >= max(p.Numbers.Rows, p.Numbers.Cols) {
					m.require()
					return
				}
				lengths := m.segments(l, c, n+1)
				for _, d := range []puzzle.Direction{puzzle.Up, puzzle.Right} {
					back := d.Opposite()
					m.when(m.Or(l.arm(c, d), l.arm(c, back)), func() { m.lengthsAddUp(n, lengths[d], lengths[back]) })
				}
			}, c)
		}
	}}
}
