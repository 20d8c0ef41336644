package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Tents states a Tents puzzle.
func Tents(p *puzzle.Tents) Problem {
	trees := p.Trees.Where(func(tree bool) bool { return tree })
	problem := countingProblem(p, func(m counter) {
		ties := puzzle.NewGrid[[]sat.Lit](p.Trees.Rows, p.Trees.Cols, nil) // from each cell to the trees beside it
		for _, tree := range trees {
			var own []sat.Lit
			for _, c := range ties.Neighbours(tree) {
				if !p.Trees.At(c) {
					tie := m.NewLit()
					own = append(own, tie)
					ties.Set(c, append(ties.At(c), tie))
				}
			}
			m.keep(rule{name: "lone-tree", says: "the tree {at} has only one tent", weight: basic}, tree, 0, 1, own...)
			m.clue("tree", func() {
				m.saying(rule{name: "lone-tree", says: "the tree {at} needs a tent of its own", forces: "the tree {at} has no other place for its tent"})
				m.require(own...)
			}, tree)
		}
		tent := litsWhere(m, ties, func(lits []sat.Lit) bool { return lits != nil })
		m.showTokens(tent, puzzle.TentToken, whenTrue)
		for c, here := range tent.All() {
			m.betweenAs(rule{name: "lone-tent", says: "a tent {at} needs a tree of its own"}, plumbing, 1, 1, append(ties.At(c), here.Not()), c)
			m.keep(rule{name: "touching", says: "tents never touch", weight: basic}, c, 0, 1, here, tent.At(c.Add(0, 1)), tent.At(c.Add(1, 0)), tent.At(c.Add(1, 1)))
		}
		for place, n := range p.Sides.All(tent.Rows, tent.Cols) {
			if n >= 0 {
				m.clue("number", func() {
					m.fill(quota{name: "lane-count", of: "{area}", n: n, things: "tent{s}"}, tent.Pick(place.Lane), place.Lane...)
				}, place.Cell)
			}
		}
	})
	// A search is slow to see that one wrong number spoils the total.
	if slices.ContainsFunc(p.Sides[:], func(counts []int) bool { return !canTotal(counts, len(trees)) }) {
		problem.shortcut = noAnswers
	}
	return problem
}

// canTotal reports whether the counts along a side, some of which may be missing, can add up to a total.
func canTotal(counts []int, total int) bool {
	open := len(counts) == 0
	for _, n := range counts {
		total, open = total-max(n, 0), open || n < 0
	}
	return total == 0 || open && total > 0
}
