package parse

import "github.com/gridlens/gridlens/puzzle"

// Yajilin parses a Yajilin puzzle.
func Yajilin(spec puzzle.Spec) (*puzzle.Yajilin, error) {
	f := newFields(spec)
	blocks := cellsOf(f, `".", "#" or a number with an arrow such as "2>"`, func(token string) (*puzzle.Pointer, bool) {
		if token == puzzle.Empty {
			return nil, true
		}
		pointer, ok := pointerOf(token)
		return &pointer, ok
	})
	return finish(f, &puzzle.Yajilin{Blocks: blocks})
}
