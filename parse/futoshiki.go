package parse

import "github.com/gridlens/gridlens/puzzle"

// Futoshiki parses a Futoshiki puzzle.
func Futoshiki(spec puzzle.Spec) (*puzzle.Futoshiki, error) {
	f := newFields(spec)
	f.square()
	return finish(f, &puzzle.Futoshiki{Givens: f.givenDigits(1, f.rows), Inequalities: f.neighbourPairs("inequalities", spec.Inequalities)})
}
