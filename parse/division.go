package parse

import "github.com/gridlens/gridlens/puzzle"

// cluesWithHoles reads a grid that may have "_" cells. The board is 1 where it has a cell and 0 elsewhere.
func (f *fields) cluesWithHoles(expected string, convert func(string) (int, bool)) (board puzzle.Regions, clues puzzle.Grid[int]) {
	clues = cellsOf(f, `"_", `+expected, func(token string) (int, bool) {
		if token == puzzle.OffBoard {
			return puzzle.NoClue, true
		}
		return convert(token)
	})
	cells := 0
	board = puzzle.MapGrid(f.tokens, func(_ puzzle.Cell, token string) int {
		if token == puzzle.OffBoard {
			return 0
		}
		cells++
		return 1
	})
	if cells == 0 {
		f.fail("grid", "no cell is part of the board")
	}
	return board, clues
}
