package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestFillominoRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "fillomino", Grid: []string{"2 . .", ". . ."}}
	numbers := func(rows ...string) puzzle.Solution { return puzzle.Solution{Grid: rows} }
	puzzletest.Breaks(t, spec, numbers("2 2 1", "3 3 3"))
	puzzletest.Breaks(t, spec, numbers("1 2 2", "3 3 3"), "number")
	puzzletest.Breaks(t, spec, numbers("2 2 4", "3 3 3"), "size")
	puzzletest.Breaks(t, spec, numbers("2 2 #", "3 3 3"), "size")
	puzzletest.Breaks(t, spec, puzzle.Solution{Grid: []string{"2 2 1", "3 3 3"}, Regions: []string{"a a b", "c b b"}}, "size")
	puzzletest.Breaks(t, spec, puzzle.Solution{Grid: []string{"2 2 2", "2 2 2"}, Regions: []string{"a b c", "a b c"}}, "same-size")
	spec.Variants, spec.Left = []string{"x-sums"}, "4 9"
	puzzletest.Breaks(t, spec, numbers("2 2 1", "3 3 3"))
	puzzletest.Breaks(t, spec, numbers("2 3 3", "2 3 1"), "x-sum")
}

func TestFillominoCountsRectangles(t *testing.T) {
	p := &puzzle.Fillomino{Numbers: puzzle.NewGrid(2, 3, puzzle.NoClue)}
	a := p.Blank()
	for c := range a.Cells.All() {
		a.Cells.Set(c, []string{"233", "231"}[c.Row][c.Col:c.Col+1])
	}
	if got := p.Objective(a); got != 2 {
		t.Errorf("got %d rectangles, want 2", got)
	}
}
