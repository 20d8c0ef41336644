package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// RegionalLoop states a Regional Loop puzzle.
func RegionalLoop(p *puzzle.RegionalLoop) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newLoop(m.cellsThrough(p.Circles))
		turns := puzzle.MapGrid(p.Circles, func(c puzzle.Cell, circle bool) sat.Lit {
			turn := m.And(m.Or(l.arm(c, puzzle.Up), l.arm(c, puzzle.Down)), m.Or(l.arm(c, puzzle.Left), l.arm(c, puzzle.Right)))
			if circle {
				m.clue("circle", func() {
					m.require(l.visited.At(c))
					m.saying(rule{name: "circle", says: "the loop runs straight through the circle {at}"})
					m.forbid(turn)
				}, c)
			}
			return turn
		})
		regions := puzzle.RegionCells(p.Regions)
		if len(regions) == 1 {
			return
		}
		// No region can hold more turns than it has cells, and the loop certainly enters one with a circle.
		most := 0
		for _, cells := range regions {
			most = max(most, len(cells))
		}
		for _, cells := range regions {
			if !m.switchable && slices.Contains(p.Circles.Pick(cells), true) {
				most = min(most, len(cells))
			}
		}
		common := m.NewInt(1, most)
		for _, cells := range regions {
			count := m.Count(most+1, turns.Pick(cells)...)
			m.clue("region", func() {
				m.saying(rule{name: "turns", says: "the region {at}, if visited, has as many turns as the others"})
				m.when(m.Or(l.visited.Pick(cells)...), func() { m.sameLength(count, common) })
			}, cells...)
		}
	}}
}
