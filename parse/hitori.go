package parse

import "github.com/gridlens/gridlens/puzzle"

// Hitori parses a Hitori puzzle.
func Hitori(spec puzzle.Spec) (*puzzle.Hitori, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Hitori{Numbers: f.numbers(0, maxNumber)})
}
