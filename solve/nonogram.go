package solve

import (
	"cmp"
	"context"
	"strconv"
	"strings"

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
					m.clue("clue", func() {
						m.saying(rule{name: "runs", says: "{area} must fit its clue, {text}", text: listRuns(runs)}, place.Lane...)
						m.runsInOrder(runs, shaded.Pick(place.Lane))
					}, place.Cell)
				}
			}
		},
		shortcut: func(ctx context.Context, _ int) ([]puzzle.Answer, bool) { return solveByLines(ctx, p) },
	}
}

// listRuns writes the lengths of runs as a clue shows them.
func listRuns(runs []int) string {
	words := make([]string, len(runs))
	for i, n := range runs {
		if words[i] = "?"; n != puzzle.Unknown {
			words[i] = strconv.Itoa(n)
		}
	}
	return cmp.Or(strings.Join(words, " "), "0")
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
