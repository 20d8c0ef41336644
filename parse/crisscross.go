package parse

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// CrissCross parses a Criss Cross puzzle.
func CrissCross(spec puzzle.Spec) (*puzzle.CrissCross, error) {
	f := newFields(spec)
	p := &puzzle.CrissCross{Givens: f.letters(puzzle.Empty, puzzle.Shaded, puzzle.OffBoard), Words: f.words(2, puzzle.MaxSide)}
	for _, c := range p.Givens.Where(puzzle.TakesLetter) {
		if !slices.ContainsFunc(p.Givens.Pick(p.Givens.Neighbours(c)), puzzle.TakesLetter) {
			f.failAt("grid", c, "this cell is in no slot")
		}
	}
	f.wordsFit(p.Words, "slot", p.Slots(), func(cells ...puzzle.Cell) int { return len(cells) }, false)
	return finish(f, p)
}
