package parse

import (
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Pentominous parses a Pentominous puzzle.
func Pentominous(spec puzzle.Spec) (*puzzle.Pentominous, error) {
	f := newFields(spec)
	board, letters := f.cluesWithHoles(`".", "?" or one of the letters `+puzzle.PentominoLetters, func(token string) (int, bool) {
		switch token {
		case puzzle.Empty:
			return puzzle.NoClue, true
		case "?":
			return puzzle.Unknown, true
		}
		i := strings.Index(puzzle.PentominoLetters, token)
		return i, i >= 0 && len(token) == 1
	})
	return finish(f, &puzzle.Pentominous{Board: board, Letters: letters, Variants: f.valueVariants("thermo")})
}
