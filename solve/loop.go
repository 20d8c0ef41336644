package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// loop is a single closed loop through a grid of nodes: cells, or lattice points.
type loop struct {
	arms    puzzle.Grid[[4]sat.Lit]
	visited puzzle.Grid[sat.Lit]
}

// arm holds when the loop leaves a node in a direction.
func (l loop) arm(c puzzle.Cell, d puzzle.Direction) sat.Lit { return l.arms.At(c)[d] }

// newLoop states a loop through the nodes whose literal holds, and shows it as the answer's lines.
func (m *model) newLoop(visited puzzle.Grid[sat.Lit]) loop {
	l := loop{puzzle.NewGrid(visited.Rows, visited.Cols, [4]sat.Lit{}), visited}
	var all []sat.Lit
	for c, here := range visited.All() {
		arms := [4]sat.Lit{puzzle.Up: l.arm(c.Step(puzzle.Up), puzzle.Down), puzzle.Left: l.arm(c.Step(puzzle.Left), puzzle.Right)}
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if here != sat.False && visited.At(c.Step(d)) != sat.False {
				arms[d] = m.NewLit()
			}
		}
		l.arms.Set(c, arms)
		for _, d := range puzzle.Directions() {
			m.require(arms[d].Not(), here)
			m.showArm(c, d, arms[d], whenTrue)
		}
		m.atMost(2, arms[:]...)
		m.when(here, func() { m.between(2, 4, arms[:]...) })
		all = append(all, here)
	}
	m.require(all...)
	m.lazy(func() { m.joinLoops(l) })
	return l
}

// joinLoops cuts off a candidate that falls into several loops.
func (m *model) joinLoops(l loop) {
	owner := puzzle.NewGrid(l.arms.Rows, l.arms.Cols, 0)
	loops := l.visited.Areas(m.Value, func(a, b puzzle.Cell) bool {
		directions := puzzle.Directions()
		return slices.ContainsFunc(directions[:], func(d puzzle.Direction) bool { return a.Step(d) == b && m.Value(l.arm(a, d)) })
	})
	if len(loops) < 2 {
		return
	}
	slices.SortStableFunc(loops, func(a, b []puzzle.Cell) int { return len(b) - len(a) })
	witnesses := make([]sat.Lit, len(loops))
	for i, nodes := range loops {
		witnesses[i] = m.witness(l.visited.Pick(nodes))
		for _, c := range nodes {
			owner.Set(c, i+1)
		}
	}
	for i, nodes := range loops {
		// A loop that visits both these nodes and others has to leave these.
		cut := []sat.Lit{witnesses[i].Not(), witnesses[max(1-i, 0)].Not()}
		for _, c := range nodes {
			for _, d := range puzzle.Directions() {
				if owner.At(c.Step(d)) != i+1 {
					cut = append(cut, l.arm(c, d))
				}
			}
		}
		m.require(cut...)
	}
}
