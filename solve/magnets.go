package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Magnets states a Magnets puzzle.
func Magnets(p *puzzle.Magnets) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		rows, cols := p.Givens.Rows, p.Givens.Cols
		poles := [2]puzzle.Grid[sat.Lit]{puzzle.NewGrid(rows, cols, sat.False), puzzle.NewGrid(rows, cols, sat.False)}
		var magnets []sat.Lit
		for _, domino := range puzzle.RegionCells(p.Dominoes) {
			if len(domino) != 2 {
				continue
			}
			ways := m.NewLits(2)
			m.under(plumbing, func() { m.forbid(ways...) })
			for i, way := range ways {
				poles[0].Set(domino[i], way)
				poles[1].Set(domino[1-i], m.apart(rule{name: "magnet", says: "the plate {at} is blank, or has a + and a -", weight: basic}, way, domino...))
			}
			magnets = append(magnets, m.Or(ways...))
		}
		for i, pole := range poles {
			m.showTokens(pole, puzzle.Poles()[i], eitherWay)
			for _, pair := range pole.NeighbourPairs() {
				m.under(rule{name: "like-poles", says: "like poles never share an edge", weight: basic}, func() { m.forbid(pole.Pick(pair[:])...) }, pair[:]...)
			}
			for place, counts := range p.Counts.All(rows, cols) {
				if counts[i] >= 0 {
					m.clue("count of "+[]string{"pluses", "minuses"}[i], func() {
						things := [2]string{"plus pole{s}", "minus pole{s}"}[i]
						m.fill(quota{name: "lane-count", of: "{area}", n: counts[i], things: things}, pole.Pick(place.Lane), place.Lane...)
					}, place.Cell)
				}
			}
		}
		for c, given := range p.Givens.All() {
			if given != puzzle.Empty {
				m.clue("given", func() {
					for i, pole := range poles {
						m.same(pole.At(c), sat.Const(given == puzzle.Poles()[i]))
					}
				}, c)
			}
		}
		if p.Optimize {
			m.maximize(m.Count(len(magnets), magnets...))
		}
	}}
}
