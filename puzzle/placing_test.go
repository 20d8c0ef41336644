package puzzle_test

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestNonogramRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "nonogram", Grid: []string{". . . .", ". . . ."}, Top: "1 . . .", Left: "2,1 0"}
	puzzletest.Breaks(t, spec, filledWith("# # . #", ". . . ."))
	puzzletest.Breaks(t, spec, filledWith("# . # #", ". . . ."), "runs")
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . . ."), "runs")
	puzzletest.Breaks(t, spec, filledWith("# # . #", ". . # ."), "runs")
	puzzletest.Breaks(t, spec, filledWith("# # . #", ". . x ."), "token")
}

func TestNonogramPrintsItsLastRunNextToTheBoard(t *testing.T) {
	spec := puzzle.Spec{Genre: "nonogram", Grid: []string{". . . .", ". . . ."}, Left: "2,1 0"}
	want := map[string]puzzle.Point{"2": {X: -1.5, Y: 0.5}, "1": {X: -0.5, Y: 0.5}, "0": {X: -0.5, Y: 1.5}}
	shapes := puzzletest.Parse(t, spec).Puzzle.Clues()
	for text, centre := range want {
		if !slices.ContainsFunc(shapes, func(s puzzle.Shape) bool { return s.Text == text && s.Points[0] == centre }) {
			t.Errorf("no %s stands at %v", text, centre)
		}
	}
}

func TestTentsRules(t *testing.T) {
	// The first tree has to leave the tent between the two to the second.
	spec := puzzle.Spec{Genre: "tents", Grid: []string{". T . T", ". . . .", ". . . ."}}
	puzzletest.Breaks(t, spec, filledWith("^ . ^ .", ". . . .", ". . . ."))
	puzzletest.Breaks(t, spec, filledWith(". . ^ .", ". . . .", ". . . ."), "lone-tree")
	puzzletest.Breaks(t, spec, filledWith("^ . ^ .", ". . . .", "^ . . ."), "lone-tent")
	puzzletest.Breaks(t, spec, filledWith("^ . . .", ". . . .", ". . . ^"), "lone-tent", "lone-tree")
	puzzletest.Breaks(t, spec, filledWith(". . ^ .", ". ^ . .", ". . . ."), "touching")
	puzzletest.Breaks(t, spec, filledWith("^ . . ^", ". . . .", ". . . ."), "on-tree", "lone-tent", "lone-tree")
	spec.Left = "1 . ."
	puzzletest.Breaks(t, spec, filledWith("^ . ^ .", ". . . .", ". . . ."), "lane-count")
}

func TestAkariRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "akari", Grid: []string{". 2 .", ". . #"}}
	puzzletest.Breaks(t, spec, filledWith(". . *", ". * ."), "dark")
	puzzletest.Breaks(t, spec, filledWith("* . *", ". * ."), "number")
	puzzletest.Breaks(t, spec, filledWith("* . *", "* . ."), "facing")
	spec.Grid[0] = ". 3 ."
	puzzletest.Breaks(t, spec, filledWith("* . *", ". * ."))
	puzzletest.Breaks(t, spec, filledWith("* . *", ". * *"), "on-wall")
}

func TestMinesweeperRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "minesweeper", Grid: []string{"1 . .", ". . ?"}, Mines: 2}
	puzzletest.Breaks(t, spec, filledWith(". . *", ". * ."))
	puzzletest.Breaks(t, spec, filledWith(". * .", ". * ."), "number")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". * *"), "on-clue")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". * ."), "total")
}

func TestBinairoRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "binairo", Grid: []string{"0 . . .", ". . . .", ". . . .", ". . . ."}}
	puzzletest.Breaks(t, spec, filledWith("0 0 1 1", "1 1 0 0", "0 1 0 1", "1 0 1 0"))
	puzzletest.Breaks(t, spec, filledWith("1 1 0 0", "0 0 1 1", "0 1 0 1", "1 0 1 0"), "given")
	puzzletest.Breaks(t, spec, filledWith("0 0 1 1", "1 1 0 0", "0 1 0 1", "1 0 1 ."), "digit")
	puzzletest.Breaks(t, spec, filledWith("0 0 1 1", "1 1 0 0", "0 1 0 1", "1 0 1 1"), "lane-count")
	puzzletest.Breaks(t, spec, filledWith("0 1 0 1", "1 0 1 0", "0 1 0 1", "1 0 1 0"), "twins")
	spec.Grid = slices.Repeat([]string{". . . . . ."}, 4)
	puzzletest.Breaks(t, spec, filledWith("0 0 0 1 1 1", "0 1 1 0 0 1", "1 0 1 0 1 0", "1 1 0 1 0 0"), "three-alike")
}

func TestNorinoriRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "norinori", Grid: []string{". . . .", ". . . .", ". . . ."}, Regions: []string{"a a b b", "a a b b", "a a b b"}}
	puzzletest.Breaks(t, spec, filledWith(". # # .", ". . . .", ". # # ."))
	puzzletest.Breaks(t, spec, filledWith(". # # .", ". . . .", ". . . ."), "region-count")
	puzzletest.Breaks(t, spec, filledWith(". # # .", ". . . .", "# . . #"), "domino")
	puzzletest.Breaks(t, spec, filledWith("# # # #", ". . . .", ". . . ."), "domino")
}

func TestLITSRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "lits", Grid: slices.Repeat([]string{". . . . ."}, 4), Regions: slices.Repeat([]string{"a a b b b"}, 4)}
	puzzletest.Breaks(t, spec, filledWith(". # # # #", ". # . # .", ". # . . .", ". # . . ."))
	puzzletest.Breaks(t, spec, filledWith("# . # # #", "# . . # .", "# . . . .", "# . . . ."), "connected")
	puzzletest.Breaks(t, spec, filledWith(". # # # .", ". # # . .", ". # # . .", ". # . . ."), "two-by-two")
	puzzletest.Breaks(t, spec, filledWith("# # # # #", "# . . . #", "# . . . .", ". . . . ."), "same-shape")
	puzzletest.Breaks(t, spec, filledWith(". # # # #", ". # . . .", ". # . . .", ". # . . ."), "tetromino")
	puzzletest.Breaks(t, spec, filledWith(". # # # .", ". # . . .", ". # . . .", ". # # # ."), "tetromino")
}
