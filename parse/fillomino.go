package parse

import "github.com/gridlens/gridlens/puzzle"

// Fillomino parses a Fillomino puzzle.
func Fillomino(spec puzzle.Spec) (*puzzle.Fillomino, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Fillomino{Numbers: f.numbers(1, f.rows*f.cols), Variants: f.valueVariants("x-sums"), Optimize: f.optimize()})
}
