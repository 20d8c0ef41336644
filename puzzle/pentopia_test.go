package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestPentopiaRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "pentopia", Grid: []string{". . . . . .", ". . . . . .", ". . . . . .", "^ . . . . ?"}}
	shading := func(rows ...string) puzzle.Solution { return puzzle.Solution{Grid: rows} }
	puzzletest.Breaks(t, spec, shading("# # # # # .", ". . . . . .", ". . . . . .", ". . . . . ."))
	puzzletest.Breaks(t, spec, shading("# # # # # *", ". . . . . .", ". . . . . .", ". . . . . ."), "token")
	puzzletest.Breaks(t, spec, shading("# # # # . .", ". . . . . .", ". . . . . .", ". . . . . ."), "size")
	puzzletest.Breaks(t, spec, shading(". # # # # #", ". . . . . .", ". . . . . .", ". . . . . ."), "arrows")
	puzzletest.Breaks(t, spec, shading("# # # # # .", ". . . . . .", ". # # # # .", ". . . # . ."), "arrows")
	puzzletest.Breaks(t, spec, shading("# # # # # .", ". . . . . .", "# # # # # .", ". . . . . ."), "same-shape")
	puzzletest.Breaks(t, spec, shading("# # # # # .", ". . . . . .", ". . # # # #", ". . . . . #"), "shaded-clue")
	puzzletest.Breaks(t, spec, shading("# # # # . .", "# . . . # #", ". . . # # #", ". . . . . ."), "touching")
}

func TestPentopiaAddsUpEachArrowsGap(t *testing.T) {
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "pentopia", Grid: []string{">v . .", ". . .", ". . ."}}).Puzzle
	a := p.Blank()
	for i := range 3 {
		a.Cells.Set(puzzle.Cell{Row: i, Col: 2}, puzzle.Shaded)
		a.Cells.Set(puzzle.Cell{Row: 2, Col: i}, puzzle.Shaded)
	}
	if optimizer, ok := p.(puzzle.Optimizer); !ok || optimizer.Objective(a) != 2 {
		t.Error("two arrows that each pass over one cell must add up to 2")
	}
}
