package parse

import "github.com/gridlens/gridlens/puzzle"

// Tents parses a Tents puzzle.
func Tents(spec puzzle.Spec) (*puzzle.Tents, error) {
	f := newFields(spec)
	trees := cellsOf(f, `"." or "T"`, func(token string) (bool, bool) {
		return token == puzzle.TreeToken, token == puzzle.TreeToken || token == puzzle.Empty
	})
	return finish(f, &puzzle.Tents{Trees: trees, Sides: f.sideNumbers(0, max(f.rows, f.cols))})
}
