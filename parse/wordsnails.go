package parse

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// WordSnails parses a Word Snails puzzle. A snail may be any corridor, not only a square spiral.
func WordSnails(spec puzzle.Spec) (*puzzle.WordSnails, error) {
	f := newFields(spec)
	p := &puzzle.WordSnails{
		Givens: f.letters(puzzle.Empty, puzzle.Unused, puzzle.OffBoard), Snails: spec.Snails,
		Words: f.words(1, puzzle.MaxSide), Optimize: f.optimize(),
	}
	f.use("snails")
	if len(p.Snails) != len(p.Words) {
		f.fail("snails", "there are %d for %d words, and each word needs one", len(p.Snails), len(p.Words))
	}
	covered := puzzle.NewGrid(f.rows, f.cols, false)
	for n, snail := range p.Snails {
		if len(snail) == 0 {
			f.fail("snails", "snail %d has no cells", n+1)
		}
		if !f.onBoard("snails", snail...) {
			break
		}
		for i, c := range snail {
			switch {
			case covered.At(c):
				f.failAt("snails", c, "this cell is listed twice")
			case i > 0 && !slices.Contains(covered.Neighbours(c), snail[i-1]):
				f.failAt("snails", c, "this cell shares no edge with the one before it in snail %d", n+1)
			}
			covered.Set(c, true)
		}
	}
	for c, token := range f.tokens.All() {
		if token != puzzle.OffBoard && !covered.At(c) {
			f.failAt("snails", c, "this cell of the board is in no snail")
		}
	}
	return finish(f, p)
}
