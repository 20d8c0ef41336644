package parse

import "github.com/gridlens/gridlens/puzzle"

// Geradeweg parses a Geradeweg puzzle.
func Geradeweg(spec puzzle.Spec) (*puzzle.Geradeweg, error) {
	f := newFields(spec)
	numbers := cellsOf(f, `".", "o" or a number from 1`, func(token string) (int, bool) {
		if token == puzzle.Empty {
			return puzzle.NoClue, true
		}
		tone, rest := cutTone(token)
		n, ok := numberOrUnknown(rest, 1)
		return n, ok && tone != puzzle.Black
	})
	return finish(f, &puzzle.Geradeweg{Numbers: numbers})
}
