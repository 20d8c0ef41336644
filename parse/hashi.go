package parse

import "github.com/gridlens/gridlens/puzzle"

// Hashi parses a Hashi puzzle.
func Hashi(spec puzzle.Spec) (*puzzle.Hashi, error) {
	f := newFields(spec)
	islands := f.numbers(1, 8)
	if len(islands.Where(func(n int) bool { return n != puzzle.NoClue })) == 0 {
		f.fail("grid", "it has no island")
	}
	return finish(f, &puzzle.Hashi{Islands: islands})
}
