package parse

import (
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// longestMeander keeps the checker's search for a chain short.
const longestMeander = 32

// MeanderingWords parses a Meandering Words puzzle.
func MeanderingWords(spec puzzle.Spec) (*puzzle.MeanderingWords, error) {
	f := newFields(spec)
	p := &puzzle.MeanderingWords{Regions: f.regions(), Split: puzzle.NewGrid(f.rows, f.cols, false), Words: f.words(1, longestMeander)}
	p.Givens = cellsOf(f, `a letter, a pair such as "A/B", "." or "_"`, func(token string) (string, bool) {
		token = strings.ToUpper(token)
		if a, b, pair := strings.Cut(token, "/"); pair {
			return puzzle.LetterPair(a, b), puzzle.IsLetter(a) && puzzle.IsLetter(b)
		}
		return token, puzzle.IsLetter(token) || token == puzzle.Empty || token == puzzle.OffBoard
	})
	if f.variant("tight-fit") && f.onBoard("split", spec.Split...) {
		f.use("split")
		if len(spec.Split) == 0 {
			f.fail("split", "it is missing; list the cells that hold two letters")
		}
		for _, c := range spec.Split {
			p.Split.Set(c, true)
		}
	} else if len(spec.Split) > 0 {
		return finish(f, p) // Its complaint says more than one about the words' lengths would.
	}
	for c, token := range p.Givens.All() {
		switch {
		case (token == puzzle.OffBoard) != (p.Regions.At(c) == 0):
			f.failAt("regions", c, `the grid and the regions must both have "_" here, or neither`)
		case strings.Contains(token, "/") && !p.Split.At(c):
			f.failAt("grid", c, "only a split cell holds two letters")
		}
	}
	f.wordsFit(p.Words, "region", puzzle.RegionCells(p.Regions), p.Room, true)
	return finish(f, p)
}
