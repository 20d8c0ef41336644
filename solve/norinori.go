package solve

import "github.com/gridlens/gridlens/puzzle"

// Norinori states a Norinori puzzle.
func Norinori(p *puzzle.Norinori) Problem {
	return countingProblem(p, func(m counter) {
		shaded := litsWhere(m, p.Regions, func(int) bool { return true })
		m.showTokens(shaded, puzzle.Shaded, whenTrue)
		for c, here := range shaded.All() {
			beside := shaded.Pick(shaded.Neighbours(c))
			m.require(append(beside, here.Not())...)
			for i, a := range beside {
				for _, b := range beside[:i] {
					m.require(here.Not(), a.Not(), b.Not())
				}
			}
		}
		for _, region := range puzzle.RegionCells(p.Regions) {
			m.clue("region", func() { m.between(2, 2, shaded.Pick(region)...) }, region...)
		}
	})
}
