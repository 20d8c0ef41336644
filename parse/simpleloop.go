package parse

import "github.com/gridlens/gridlens/puzzle"

// SimpleLoop parses a Simple Loop puzzle.
func SimpleLoop(spec puzzle.Spec) (*puzzle.SimpleLoop, error) {
	f := newFields(spec)
	blocked := cellsOf(f, `"." or "#"`, func(token string) (bool, bool) {
		return token == puzzle.Shaded, token == puzzle.Shaded || token == puzzle.Empty
	})
	return finish(f, &puzzle.SimpleLoop{Blocked: blocked})
}
