package parse

import "github.com/gridlens/gridlens/puzzle"

// ChocoBanana parses a Choco Banana puzzle.
func ChocoBanana(spec puzzle.Spec) (*puzzle.ChocoBanana, error) {
	f := newFields(spec)
	return finish(f, &puzzle.ChocoBanana{Numbers: f.numbers(1, f.rows*f.cols), Variants: f.valueVariants("even-odd")})
}
