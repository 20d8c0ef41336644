package parse

import (
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Kakuro parses a Kakuro puzzle. A block is "#", or its sums as "down/across".
func Kakuro(spec puzzle.Spec) (*puzzle.Kakuro, error) {
	const highestSum = puzzle.KakuroDigits * (puzzle.KakuroDigits + 1) / 2
	f := newFields(spec)
	none := puzzle.NewGrid(f.rows, f.cols, puzzle.NoClue)
	p := &puzzle.Kakuro{Down: none.Clone(), Across: none.Clone(), Givens: none}
	_, sumOf := numberClue(1, highestSum)
	_, digitOf := givenDigit(1, puzzle.KakuroDigits)
	p.Blocks = puzzle.MapGrid(f.tokens, func(c puzzle.Cell, token string) bool {
		set := func(clues puzzle.Grid[int], text string, convert func(string) (int, bool)) {
			n, ok := convert(text)
			if clues.Set(c, n); !ok {
				f.failAt("grid", c, `expected ".", a digit, "#", or sums from 1 to %d such as "17/4" or "./4", not %.20q`, highestSum, token)
			}
		}
		down, across, sums := strings.Cut(token, "/")
		if sums {
			set(p.Down, down, sumOf)
			set(p.Across, across, sumOf)
		} else if token != puzzle.Shaded {
			set(p.Givens, token, digitOf)
		}
		return sums || token == puzzle.Shaded
	})
	f.kakuroRuns(p)
	return finish(f, p)
}

// kakuroRuns requires a run for every sum, and enough digits for every run.
func (f *fields) kakuroRuns(p *puzzle.Kakuro) {
	for c := range p.Blocks.All() {
		for _, d := range []puzzle.Direction{puzzle.Down, puzzle.Right} {
			if next := c.Step(d); p.Sums(d).At(c) != puzzle.NoClue && (!p.Blocks.Has(next) || p.Blocks.At(next)) {
				f.failAt("grid", c, `this block has a sum but no run going %v; sums are written "down/across"`, d)
			}
		}
	}
	for _, run := range p.Runs() {
		if len(run.Cells) > puzzle.KakuroDigits {
			f.failAt("grid", run.Cells[0], "the run going %v from here has %d cells, but there are only %d digits", run.Direction, len(run.Cells), puzzle.KakuroDigits)
		}
	}
}
