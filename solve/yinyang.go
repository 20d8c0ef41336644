package solve

import (
	"context"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
	"github.com/gridlens/gridlens/solve/sat"
)

// YinYang states a Yin-Yang puzzle. The two colours cannot cross, so they
// make no checkerboard, and each has at most one stretch of the border.
func YinYang(p *puzzle.YinYang) Problem {
	return Problem{
		puzzle: p,
		state: func(m *model) {
			black := m.newLits(p.Givens.Rows, p.Givens.Cols)
			white := inverted(black)
			m.showTokens(black, puzzle.BlackStone, whenTrue)
			m.showTokens(white, puzzle.WhiteStone, whenTrue)
			for c, token := range p.Givens.All() {
				if token != puzzle.Empty {
					m.clue("circle", func() { m.same(black.At(c), sat.Const(token == puzzle.BlackStone)) }, c)
				}
			}
			for i, colour := range []puzzle.Grid[sat.Lit]{black, white} {
				name := []string{"black", "white"}[i]
				m.noFullSquare(colour, name)
				m.allJoined(colour, name+" circles")
			}
			m.noCheckerboard(black, rule{name: "checkerboard", says: "the 2×2 block {at} cannot be a checkerboard, as the colours would cross"})
			var changes []sat.Lit
			rim := outerRing(black.Rows, black.Cols)
			ring := black.Pick(rim)
			for i, here := range ring {
				changes = append(changes, m.Xor(here, ring[(i+1)%len(ring)]))
			}
			m.under(rule{name: "two-arcs", says: "each colour has one stretch of the board's edge, or they would cross", weight: subtle}, func() { m.atMost(2, changes...) }, rim...)
		},
		shortcut: func(ctx context.Context, limit int) ([]puzzle.Answer, bool) {
			s := shade.New(p.Givens.Rows, p.Givens.Cols)
			for c, token := range p.Givens.All() {
				if token != puzzle.Empty {
					s.Set(c, token == puzzle.BlackStone)
				}
			}
			for _, black := range []bool{true, false} {
				s.Forbid([4]bool{black, black, black, black})
				s.Forbid([4]bool{black, !black, black, !black})
				s.Joined(black)
			}
			s.TwoArcs(outerRing(p.Givens.Rows, p.Givens.Cols))
			return s.Answers(ctx, limit, puzzle.BlackStone, puzzle.WhiteStone)
		},
	}
}

// outerRing lists the cells at the edge of a board, clockwise. A single row or column has no ring.
func outerRing(rows, cols int) []puzzle.Cell {
	if min(rows, cols) == 1 {
		return nil
	}
	board, ring := puzzle.Grid[bool]{Rows: rows, Cols: cols}, []puzzle.Cell{{}}
	for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down, puzzle.Left, puzzle.Up} {
		ring = append(ring, board.Ray(ring[len(ring)-1], d)...)
	}
	return ring[1:]
}
