package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// SimpleLoop states a Simple Loop puzzle.
func SimpleLoop(p *puzzle.SimpleLoop) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		white := puzzle.MapGrid(p.Blocked, func(_ puzzle.Cell, blocked bool) sat.Lit { return sat.Const(!blocked) })
		if !m.switchable || !canAlternate(white) {
			m.newLoop(white)
			return
		}
		// Each white cell is a clue, so that a hint or a conflict can name the few that it rests on.
		l := m.newLoop(puzzle.MapGrid(white, func(_ puzzle.Cell, open sat.Lit) sat.Lit { return m.And(open, m.NewLit()) }))
		for c, visited := range l.visited.All() {
			if visited != sat.False {
				m.clue("white cell", func() { m.require(visited) }, c)
			}
		}
	}}
}
