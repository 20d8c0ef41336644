package parse

import "github.com/gridlens/gridlens/puzzle"

// Kurotto parses a Kurotto puzzle.
func Kurotto(spec puzzle.Spec) (*puzzle.Kurotto, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Kurotto{Numbers: f.numbers(0, f.rows*f.cols)})
}
