package genre_test

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

// Genres share the rules about loops, regions and tokens, and this holds each checker to them.
func TestEveryCheckerAppliesTheSharedRules(t *testing.T) {
	for _, g := range genre.All() {
		p := puzzletest.Parse(t, exampleOf(t, g.Name))
		answers, err := p.Problem.Answers(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		right := answers[0]
		breaks := func(change func(a puzzle.Answer), oneOf ...string) {
			t.Helper()
			a := puzzle.Answer{Cells: right.Cells.Clone(), Regions: right.Regions.Clone(), Lines: right.Lines.Clone()}
			change(a)
			broken := p.Puzzle.Check(a)
			if !slices.ContainsFunc(broken, func(v puzzle.Violation) bool { return slices.Contains(oneOf, v.Rule) }) {
				t.Errorf("%s: %s breaks %v, want one of %q", g.Name, puzzletest.Text(a.Solution()), broken, oneOf)
			}
		}
		for c := range right.Cells.All() {
			breaks(func(a puzzle.Answer) { a.Cells.Set(c, "$$") }, "token", "digit", "pole", "size", "closed-cell")
		}
		for _, c := range right.Lines.Where(func(arms puzzle.Arms) bool { return arms != 0 }) {
			breaks(func(a puzzle.Answer) { a.Lines.Set(c, 0) }, "loose-end", "in-to-out")
		}
		if right.Lines.Rows == 0 {
			for _, c := range right.Regions.Where(func(region int) bool { return region != 0 }) {
				breaks(func(a puzzle.Answer) { a.Regions.Set(c, 0) }, "cover")
			}
		}
	}
}
