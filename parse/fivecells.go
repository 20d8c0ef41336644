package parse

import "github.com/gridlens/gridlens/puzzle"

// FiveCells parses a Five Cells puzzle.
func FiveCells(spec puzzle.Spec) (*puzzle.FiveCells, error) {
	f := newFields(spec)
	board, numbers := f.cluesWithHoles(numberClue(0, 4))
	return finish(f, &puzzle.FiveCells{Board: board, Numbers: numbers})
}
