package parse

import "github.com/gridlens/gridlens/puzzle"

// Cave parses a Cave puzzle.
func Cave(spec puzzle.Spec) (*puzzle.Cave, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Cave{Numbers: f.numbers(1, f.rows+f.cols-1), Variants: f.valueVariants("quadruples")})
}
