package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Akari states an Akari puzzle.
func Akari(p *puzzle.Akari) Problem {
	return countingProblem(p, func(m counter) {
		bulb := litsWhere(m, p.Walls, func(n int) bool { return n == puzzle.NoClue })
		m.showTokens(bulb, puzzle.BulbToken, whenTrue)
		across, down := litCorridors(m, bulb, puzzle.Right), litCorridors(m, bulb, puzzle.Down)
		for c, n := range p.Walls.All() {
			if n == puzzle.NoClue {
				m.keep(rule{name: "dark", says: "{cell} must get its light from somewhere", forces: "{cell} has no other place to get its light from"}, c, 1, 2, across.At(c), down.At(c))
			} else if n != puzzle.Unknown {
				m.clue("number", func() {
					m.fill(quota{name: "number", of: "the {n} {at}", n: n, things: "bulb{s} beside it"}, bulb.Pick(bulb.Neighbours(c)))
				}, c)
			}
		}
	})
}

// litCorridors allows one bulb in each corridor that runs one way between walls, and returns for each cell whether its corridor has one.
func litCorridors(m counter, bulb puzzle.Grid[sat.Lit], d puzzle.Direction) puzzle.Grid[sat.Lit] {
	lit := puzzle.NewGrid(bulb.Rows, bulb.Cols, sat.False)
	var choice []sat.Lit
	var corridor []puzzle.Cell
	for start, here := range bulb.All() {
		if here == sat.False || lit.At(start) != sat.False {
			continue
		}
		shining := m.NewLit()
		choice, corridor = append(choice[:0], shining.Not()), corridor[:0]
		for c := start; bulb.At(c) != sat.False; c = c.Step(d) {
			choice, corridor = append(choice, bulb.At(c)), append(corridor, c)
			lit.Set(c, shining)
		}
		m.betweenAs(plumbing, rule{name: "facing", says: "no bulb may shine on another", weight: basic}, 1, 1, choice, corridor...)
	}
	return lit
}
