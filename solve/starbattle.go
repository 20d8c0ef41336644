package solve

import (
	"github.com/gridlens/gridlens/puzzle"
)

// StarBattle states a Star Battle puzzle.
func StarBattle(p *puzzle.StarBattle) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		star := m.newLits(p.Regions.Rows, p.Regions.Cols)
		m.showTokens(star, puzzle.StarToken, whenTrue)
		for c, here := range star.All() {
			for _, later := range []puzzle.Cell{c.Add(0, 1), c.Add(1, -1), c.Add(1, 0), c.Add(1, 1)} {
				m.forbid(here, star.At(later))
			}
		}
		for _, lane := range star.Lanes() {
			m.exactly(p.Stars, star.Pick(lane)...)
		}
		for _, region := range puzzle.RegionCells(p.Regions) {
			m.clue("region", func() { m.exactly(p.Stars, star.Pick(region)...) }, region...)
		}
	}}
}
