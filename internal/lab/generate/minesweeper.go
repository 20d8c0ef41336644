package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("minesweeper", recipe{attempt: minesweeper})
}

func minesweeper(m *maker) puzzle.Spec {
	const side = 8
	s := newSketch("minesweeper", side)
	mines := puzzle.MapGrid(s.clues, func(puzzle.Cell, string) bool { return m.IntN(4) == 0 })
	s.writeNumbers(puzzle.MapGrid(mines, func(c puzzle.Cell, mine bool) int {
		if mine {
			return puzzle.NoClue
		}
		return countOf(true, mines.Pick(mines.Touching(c)))
	}))
	return m.thinned(s)
}

func countOf[T comparable](wanted T, values []T) int {
	n := 0
	for _, value := range values {
		if value == wanted {
			n++
		}
	}
	return n
}
