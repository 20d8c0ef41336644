package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// CountryRoad states a Country Road puzzle.
func CountryRoad(p *puzzle.CountryRoad) Problem {
	return loopProblem(p, puzzle.NewGrid(p.Regions.Rows, p.Regions.Cols, false), func(m counter, l loop) {
		for _, cells := range puzzle.RegionCells(p.Regions) {
			var gates []sat.Lit
			for _, c := range cells {
				for _, d := range puzzle.Directions() {
					if n := c.Step(d); p.Regions.Has(n) && p.Regions.At(n) != p.Regions.At(c) {
						if gates = append(gates, l.arm(c, d)); d == puzzle.Right || d == puzzle.Down {
							m.require(l.visited.At(c), l.visited.At(n))
						}
					}
				}
			}
			if gates != nil { // The loop never leaves a region that is the whole board.
				m.clue("region", func() { m.between(2, 2, gates...) }, cells...)
			}
		}
		for _, region := range p.Cages() {
			m.clue("number", func() { m.between(*region.Value, *region.Value, l.visited.Pick(region.Cells)...) }, region.Cells...)
		}
	})
}
