package parse

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Battleships parses a Battleships puzzle.
func Battleships(spec puzzle.Spec) (*puzzle.Battleships, error) {
	f := newFields(spec)
	const segments = ".~@#^>v<?"
	p := &puzzle.Battleships{
		Givens: cellsOf(f, "one of "+strings.Join(strings.Split(segments, ""), " "), func(token string) (puzzle.Segment, bool) {
			return puzzle.Segment(token), len(token) == 1 && strings.Contains(segments, token)
		}),
		Sides:    f.sideNumbers(0, max(f.rows, f.cols)),
		Fleet:    slices.Sorted(slices.Values(spec.Fleet)),
		Optimize: f.optimize(),
	}
	slices.Reverse(p.Fleet)
	f.use("fleet")
	if len(spec.Fleet) == 0 {
		f.fail("fleet", "it is missing; list the length of each ship")
	}
	cells := 0
	for i, length := range spec.Fleet {
		if longest := max(f.rows, f.cols); length < 1 || length > longest {
			f.fail("fleet", "ship %d: expected a length from 1 to %d, not %d", i+1, longest, length)
		}
		cells += length
	}
	if cells > f.rows*f.cols {
		f.fail("fleet", "its ships have %d cells, but the grid has %d", cells, f.rows*f.cols)
	}
	return finish(f, p)
}
