package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// markedVariants are those that put marks of their own on the board.
var markedVariants = []string{"clone", "even-odd", "extra-regions", "inequality", "killer", "palindrome", "quadruples", "thermo", "tight-fit", "x-sums", "xv"}

// variantMarks reads the marks of the puzzle's variants, once the genre has read its own.
func (s *Sheet) variantMarks() {
	for _, variant := range s.Spec.Variants {
		if slices.Contains(markedVariants, variant) {
			s.problem(puzzle.Cell{}, "the marks of the %s variant cannot be read from a picture", variant)
		}
	}
}
