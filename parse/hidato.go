package parse

import (
	"fmt"

	"github.com/gridlens/gridlens/puzzle"
)

// Hidato parses a Hidato puzzle.
func Hidato(spec puzzle.Spec) (*puzzle.Hidato, error) {
	f := newFields(spec)
	last := len(f.tokens.Where(func(token string) bool { return token != puzzle.OffBoard }))
	board, givens := f.cluesWithHoles(fmt.Sprintf(`"." or a number from 1 to %d`, last), func(token string) (int, bool) {
		if token == puzzle.Empty {
			return puzzle.NoClue, true
		}
		return number(token, 1, last)
	})
	return finish(f, &puzzle.Hidato{Board: board, Givens: givens})
}
