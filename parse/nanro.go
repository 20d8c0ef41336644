package parse

import "github.com/gridlens/gridlens/puzzle"

// Nanro parses a Nanro puzzle.
func Nanro(spec puzzle.Spec) (*puzzle.Nanro, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Nanro{Numbers: f.numbers(1, f.rows*f.cols), Regions: f.regions()})
}
