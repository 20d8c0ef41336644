package solve

import "github.com/gridlens/gridlens/puzzle"

// Minesweeper states a Minesweeper puzzle.
func Minesweeper(p *puzzle.Minesweeper) Problem {
	return countingProblem(p, func(m counter) {
		free := func(n int) bool { return n == puzzle.NoClue }
		mine := litsWhere(m, p.Numbers, free)
		m.showTokens(mine, puzzle.MineToken, eitherWay)
		for c, n := range p.Numbers.All() {
			if n >= 0 {
				m.clue("number", func() {
					m.fill(quota{name: "number", of: "the {n} {at}", n: n, things: "mine{s} around it"}, mine.Pick(mine.Touching(c)))
				}, c)
			}
		}
		if p.Mines > 0 {
			m.clue("total", func() {
				m.fill(quota{name: "total", of: "the board", n: p.Mines, things: "mine{s}"}, mine.Pick(p.Numbers.Where(free)))
			})
		}
	})
}
