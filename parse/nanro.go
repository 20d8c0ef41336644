package parse

import "github.com/gridlens/gridlens/puzzle"

// Nanro parses a Nanro puzzle.
func Nanro(spec puzzle.Spec) (*puzzle.Nanro, error) {
	f := newFields(spec)
	const largest = 999 // The solver keeps a slot for each number up to a cell's own.
	return finish(f, &puzzle.Nanro{Numbers: f.numbers(1, min(f.rows*f.cols, largest)), Regions: f.regions(), Variants: f.valueVariants("non-consecutive")})
}
