package parse

import "github.com/gridlens/gridlens/puzzle"

// Nurikabe parses a Nurikabe puzzle.
func Nurikabe(spec puzzle.Spec) (*puzzle.Nurikabe, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Nurikabe{Numbers: f.numbers(1, f.rows*f.cols)})
}
