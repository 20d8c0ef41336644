package parse

import "github.com/gridlens/gridlens/puzzle"

// Slitherlink parses a Slitherlink puzzle.
func Slitherlink(spec puzzle.Spec) (*puzzle.Slitherlink, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Slitherlink{Numbers: f.numbers(0, 4), Optimize: f.optimize()})
}
