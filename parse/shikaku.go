package parse

import "github.com/gridlens/gridlens/puzzle"

// Shikaku parses a Shikaku puzzle.
func Shikaku(spec puzzle.Spec) (*puzzle.Shikaku, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Shikaku{Numbers: f.numbers(1, f.rows*f.cols)})
}
