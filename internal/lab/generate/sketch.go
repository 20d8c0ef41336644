package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// sketch is a square puzzle in the making, whose toggles change its clues in place.
type sketch struct {
	puzzle.Spec
	clues   puzzle.Grid[string]
	toggles []toggle
}

func newSketch(genre string, side int, variants ...string) *sketch {
	return &sketch{Spec: puzzle.Spec{Genre: genre, Variants: variants}, clues: puzzle.NewGrid(side, side, puzzle.Empty)}
}

func (s *sketch) spec() puzzle.Spec {
	s.Grid = puzzle.FormatGrid(s.clues)
	return s.Spec
}

// writeNumbers replaces the clues with every value that there is, and makes each removable.
func (s *sketch) writeNumbers(values puzzle.Grid[int]) {
	s.clues = puzzle.MapGrid(values, func(_ puzzle.Cell, n int) string {
		if n == puzzle.NoClue {
			return puzzle.Empty
		}
		return strconv.Itoa(n)
	})
	s.toggles = removable(s.clues)
}
