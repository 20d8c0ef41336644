package parse

import "github.com/gridlens/gridlens/puzzle"

// Binairo parses a Binairo puzzle.
func Binairo(spec puzzle.Spec) (*puzzle.Binairo, error) {
	f := newFields(spec)
	givens := cellsOf(f, `".", "0" or "1"`, func(token string) (int, bool) {
		if token == puzzle.Empty {
			return puzzle.NoClue, true
		}
		return number(token, 0, 1)
	})
	if f.rows%2 != 0 || f.cols%2 != 0 {
		f.fail("grid", "it needs an even number of rows and of columns, not %d by %d", f.rows, f.cols)
	}
	return finish(f, &puzzle.Binairo{Givens: givens})
}
