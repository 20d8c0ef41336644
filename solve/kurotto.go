package solve

import (
	"context"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
	"github.com/gridlens/gridlens/solve/sat"
)

// Kurotto states a Kurotto puzzle. A clue that is switched off leaves its empty circle.
func Kurotto(p *puzzle.Kurotto) Problem {
	var patches []shade.Patch
	for c, n := range p.Numbers.All() {
		if n >= 0 {
			patches = append(patches, shade.Patch{Root: c, Size: n + 1})
		}
	}
	closed := func(c puzzle.Cell) bool { return p.Numbers.At(c) != puzzle.NoClue }
	return Problem{
		puzzle: p,
		state: func(m *model) {
			shaded := m.litsAround(p.Numbers)
			m.showTokens(shaded, puzzle.Shaded, eitherWay)
			for _, patch := range patches {
				m.clue("number", func() {
					m.saying(rule{name: "number", says: "the shaded groups beside the {n} {at} have {n} cell{s} in all", n: patch.Size - 1})
					m.patch(patch, shaded, closed)
				}, patch.Root)
			}
		},
		shortcut: func(ctx context.Context, limit int) ([]puzzle.Answer, bool) {
			s := shade.New(p.Numbers.Rows, p.Numbers.Cols)
			for c := range p.Numbers.All() {
				if closed(c) {
					s.Set(c, false)
				}
			}
			s.Patches(patches)
			return s.Answers(ctx, limit, puzzle.Shaded, puzzle.Empty)
		},
	}
}

// litsAround returns a fresh variable for each cell without a clue, and False for the rest.
func (m *model) litsAround(clues puzzle.Grid[int]) puzzle.Grid[sat.Lit] {
	return puzzle.MapGrid(clues, func(_ puzzle.Cell, n int) sat.Lit {
		if n != puzzle.NoClue {
			return sat.False
		}
		return m.NewLit()
	})
}
