package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestBattleshipsRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "battleships", Grid: []string{". . . .", ". . . .", ". . . ."}, Fleet: []int{3, 1}}
	right := filledWith("# # # .", ". . . .", ". . . #")
	puzzletest.Breaks(t, spec, right)
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . . .", "~ . . #"), "token")
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . . #", ". . . ."), "touching")
	puzzletest.Breaks(t, spec, filledWith("# # . .", "# . . .", ". . . #"), "touching")
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . . .", ". . . ."), "fleet")
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . . .", "# . . #"), "fleet")

	spec.Grid = []string{"< # > ~", ". . . .", ". . . @"}
	puzzletest.Breaks(t, spec, right)
	for _, row := range []string{"> . . .", "^ . . .", ". ~ . .", ". . # .", ". . @ .", ". . . ?"} {
		spec.Grid[0] = row
		puzzletest.Breaks(t, spec, right, "given")
	}
	spec.Grid[0], spec.Top = "? . . .", "1 1 1 2"
	puzzletest.Breaks(t, spec, right, "lane-count")
}

func TestBattleshipsObjectiveLeavesOutShipsOfOneCell(t *testing.T) {
	ships := puzzle.NewGrid(3, 4, puzzle.Empty)
	for _, c := range []puzzle.Cell{{}, {Col: 1}, {Col: 3}, {Row: 1, Col: 3}, {Row: 2}} {
		ships.Set(c, puzzle.Shaded)
	}
	if got := new(puzzle.Battleships).Objective(puzzle.Answer{Cells: ships}); got != 1 {
		t.Errorf("%d horizontal ships, want 1", got)
	}
}
