package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Slitherlink states a Slitherlink puzzle.
func Slitherlink(p *puzzle.Slitherlink) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newEdgeLoop(p.Numbers.Rows, p.Numbers.Cols)
		var threes []sat.Lit
		for c, n := range p.Numbers.All() {
			far := c.Add(1, 1)
			sides := []sat.Lit{l.arm(c, puzzle.Right), l.arm(c, puzzle.Down), l.arm(far, puzzle.Up), l.arm(far, puzzle.Left)}
			switch {
			case n >= 0:
				m.clue("number", func() { m.fill(quota{name: "number", of: "the {n} {at}", n: n, things: "line{s} around it"}, sides) }, c)
			case n == puzzle.NoClue && p.Optimize:
				count := m.Count(4, sides...)
				threes = append(threes, m.And(count.AtLeast(3), count.AtMost(3)))
			}
		}
		if p.Optimize {
			m.minimize(m.Count(len(threes), threes...))
		}
	}}
}
