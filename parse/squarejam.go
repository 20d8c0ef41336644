package parse

import "github.com/gridlens/gridlens/puzzle"

// SquareJam parses a Square Jam puzzle.
func SquareJam(spec puzzle.Spec) (*puzzle.SquareJam, error) {
	f := newFields(spec)
	return finish(f, &puzzle.SquareJam{Numbers: f.numbers(1, min(f.rows, f.cols)), Variants: f.valueVariants("inequality")})
}
