package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Yajilin states a Yajilin puzzle.
func Yajilin(p *puzzle.Yajilin) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		visited := openCells(m, p.Blocks)
		shaded := puzzle.MapGrid(p.Blocks, func(c puzzle.Cell, block *puzzle.Pointer) sat.Lit {
			either := rule{name: "unvisited", says: "{cell} is either shaded or on the loop", weight: basic}
			return m.apart(either, m.And(sat.Const(block == nil), visited.At(c).Not()), c)
		})
		m.newLoop(visited)
		m.showTokens(shaded, puzzle.Shaded, shownOnly)
		for c := range shaded.All() {
			m.notBeside(shaded, c)
			m.countPointed(p.Blocks, c, "shaded cell{s} along its arrow", func(ray []puzzle.Cell) []sat.Lit { return m.mergeNeighbours(shaded.Pick(ray)) })
		}
	}}
}

// mergeNeighbours shortens a row of literals of which no two neighbours hold, and keeps their count.
func (m *model) mergeNeighbours(row []sat.Lit) []sat.Lit {
	var merged []sat.Lit
	for len(row) > 0 {
		n := min(2, len(row))
		if row[0] == sat.False {
			n = 1
		}
		merged, row = append(merged, m.Or(row[:n]...)), row[n:]
	}
	return merged
}
