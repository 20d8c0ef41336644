package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// CountryRoad states a Country Road puzzle.
func CountryRoad(p *puzzle.CountryRoad) Problem {
	return loopProblem(p, puzzle.NewGrid(p.Regions.Rows, p.Regions.Cols, false), func(m counter, l loop) {
		beyond := [4]string{puzzle.Right: "right of", puzzle.Down: "below"}
		for _, cells := range puzzle.RegionCells(p.Regions) {
			var gates []sat.Lit
			for _, c := range cells {
				for _, d := range puzzle.Directions() {
					if n := c.Step(d); p.Regions.Has(n) && p.Regions.At(n) != p.Regions.At(c) {
						if gates = append(gates, l.arm(c, d)); d == puzzle.Right || d == puzzle.Down {
							m.keep(rule{name: "unvisited", says: "the loop may not miss both {cell} and the cell {text} it, across the border", text: beyond[d]}, c, 1, 2, l.visited.At(c), l.visited.At(n))
						}
					}
				}
			}
			if gates != nil { // The loop never leaves a region that is the whole board.
				m.clue("region", func() {
					m.fill(quota{name: "visits", of: "the region {at}", n: 2, things: "line{s} across its border"}, gates)
				}, cells...)
			}
		}
		for _, region := range p.Cages() {
			m.clue("number", func() {
				m.fill(quota{name: "number", of: "the region {at}", n: *region.Value, things: "cell{s} on the loop"}, l.visited.Pick(region.Cells))
			}, region.Cells...)
		}
	})
}
