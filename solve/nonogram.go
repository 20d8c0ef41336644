package solve

import (
	"context"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Nonogram states a Nonogram puzzle.
func Nonogram(p *puzzle.Nonogram) Problem {
	return Problem{
		puzzle: p,
		state: func(m *model) {
			shaded := m.newShading(p.Rows, p.Cols)
			for place, runs := range p.Runs.All(p.Rows, p.Cols) {
				if runs != nil {
					m.clue("clue", func() { m.runsInOrder(runs, shaded.Pick(place.Lane)) }, place.Cell)
				}
			}
		},
		shortcut: func(ctx context.Context, _ int) ([]puzzle.Answer, bool) { return solveByLines(ctx, p) },
	}
}

// runsInOrder requires the literals that hold to form runs of these lengths.
func (m *model) runsInOrder(runs []int, lane []sat.Lit) {
	slack := len(lane) + 1 - len(runs)
	for _, n := range runs {
		slack -= n
	}
	if slack < 0 {
		m.require()
		return
	}
	// Each run starts up to slack cells past its first place, and is pushed at least as far as the one before it.
	var pushed sat.Int
	first := 0
	gap := func(next sat.Int) {
		for i := max(first-1, 0); i < min(first+slack, len(lane)); i++ {
			m.forbid(pushed.AtMost(i-first+1), next.AtLeast(i-first+1), lane[i])
		}
	}
	for _, n := range runs {
		next := m.NewInt(0, slack)
		for k := 1; k <= slack; k++ {
			m.require(pushed.AtLeast(k).Not(), next.AtLeast(k))
		}
		gap(next)
		for i := range n + slack {
			m.require(next.AtMost(i).Not(), next.AtLeast(i-n+1).Not(), lane[first+i])
		}
		pushed, first = next, first+n+1
	}
	gap(sat.Unary(slack))
}
