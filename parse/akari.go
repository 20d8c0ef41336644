package parse

import "github.com/gridlens/gridlens/puzzle"

// Akari parses an Akari puzzle.
func Akari(spec puzzle.Spec) (*puzzle.Akari, error) {
	f := newFields(spec)
	walls := cellsOf(f, `".", "#" or a number from 0 to 4`, func(token string) (int, bool) {
		switch token {
		case puzzle.Empty:
			return puzzle.NoClue, true
		case puzzle.Shaded, "?":
			return puzzle.Unknown, true
		}
		return number(token, 0, 4)
	})
	return finish(f, &puzzle.Akari{Walls: walls})
}
