package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// CastleWall states a Castle Wall puzzle.
func CastleWall(p *puzzle.CastleWall) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		sides := map[puzzle.Cell]bool{}
		for c, tower := range p.Towers.All() {
			if tower != nil && tower.Tone != puzzle.Grey && !m.switchable {
				sides[c] = tower.Tone == puzzle.White
			}
		}
		l := m.newLoopAround(openCells(m, p.Towers), sides, false)
		pointers := puzzle.MapGrid(p.Towers, func(_ puzzle.Cell, tower *puzzle.Tower) *puzzle.Pointer {
			if tower == nil {
				return nil
			}
			return &tower.Pointer
		})
		var visited []sat.Lit
		for c, tower := range p.Towers.All() {
			if tower == nil {
				// A loop alternates between the colours of a chessboard, so counting one is enough.
				if (c.Row+c.Col)%2 == 0 {
					visited = append(visited, l.visited.At(c))
				}
				continue
			}
			if tower.Tone != puzzle.Grey {
				m.clue("colour", func() {
					says := "the black clue {at} lies outside the loop"
					if tower.Tone == puzzle.White {
						says = "the white clue {at} lies inside the loop"
					}
					m.saying(rule{name: "inside", says: says})
					m.same(l.inside.At(c), sat.Const(tower.Tone == puzzle.White))
				}, c)
			}
			m.countPointed(pointers, c, "step{s} of the loop along its arrow", func(ray []puzzle.Cell) []sat.Lit { return l.ahead(c, tower.Direction)[:len(ray)] })
		}
		if p.Optimize {
			m.minimize(m.Count(len(visited), visited...))
		}
	}}
}
