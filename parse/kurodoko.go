package parse

import "github.com/gridlens/gridlens/puzzle"

// Kurodoko parses a Kurodoko puzzle.
func Kurodoko(spec puzzle.Spec) (*puzzle.Kurodoko, error) {
	f := newFields(spec)
	return finish(f, &puzzle.Kurodoko{Numbers: f.numbers(1, f.rows+f.cols-1)})
}
