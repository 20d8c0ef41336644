package parse

import "github.com/gridlens/gridlens/puzzle"

// Doppelblock parses a Doppelblock puzzle.
func Doppelblock(spec puzzle.Spec) (*puzzle.Doppelblock, error) {
	f := newFields(spec)
	f.square()
	digits := f.rows - 2
	if digits < 1 {
		f.fail("grid", "it must be at least 3 by 3, not %d by %d", f.rows, f.cols)
	}
	expected, convert := givenDigit(1, digits)
	return finish(f, &puzzle.Doppelblock{
		Givens: cellsOf(f, `"#", `+expected, func(token string) (int, bool) {
			if token == puzzle.Shaded {
				return puzzle.NoClue, true
			}
			return convert(token)
		}),
		Blocks:   puzzle.MapGrid(f.tokens, func(_ puzzle.Cell, token string) bool { return token == puzzle.Shaded }),
		Sums:     f.sideNumbers(0, digits*(digits+1)/2),
		Variants: f.valueVariants("killer"),
	})
}
