package solve

import "github.com/gridlens/gridlens/puzzle"

// Norinori states a Norinori puzzle.
func Norinori(p *puzzle.Norinori) Problem {
	return countingProblem(p, func(m counter) {
		shaded := litsWhere(m, p.Regions, func(int) bool { return true })
		m.showTokens(shaded, puzzle.Shaded, whenTrue)
		for c, here := range shaded.All() {
			beside := shaded.Pick(shaded.Neighbours(c))
			m.keep(rule{name: "domino", says: "a shaded cell {at} needs a shaded neighbour"}, c, 1, len(beside)+1, append(beside, here.Not())...)
			for i, a := range beside {
				for _, b := range beside[:i] {
					m.keep(rule{name: "domino", says: "a shaded cell has only one shaded neighbour", weight: basic}, c, 1, 3, here.Not(), a.Not(), b.Not())
				}
			}
		}
		for _, region := range puzzle.RegionCells(p.Regions) {
			m.clue("region", func() {
				m.fill(quota{name: "region-count", of: "the region {at}", n: 2, things: "shaded cell{s}"}, shaded.Pick(region))
			}, region...)
		}
	})
}
