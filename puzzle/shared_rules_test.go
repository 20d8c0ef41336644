package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestTwoLoopsAreWrongInEveryLoopGenre(t *testing.T) {
	grid, two := []string{". . . .", ". . . ."}, puzzle.Solution{Lines: []string{"┌┐┌┐", "└┘└┘"}}
	for _, name := range []string{"balance-loop", "castle-wall", "geradeweg", "yajilin"} {
		puzzletest.Breaks(t, puzzle.Spec{Genre: name, Grid: grid}, two, "one-loop")
	}
	for _, name := range []string{"liar-loop", "maxi-loop", "regional-loop"} {
		puzzletest.Breaks(t, puzzle.Spec{Genre: name, Grid: grid, Regions: []string{"a a b b", "a a b b"}}, two, "one-loop")
	}
	ring := puzzle.PieceSpec{Grid: []string{"."}, Lines: []string{"┌┐", "└┘"}}
	between := puzzle.PieceSpec{Grid: []string{"."}, Lines: []string{"╷╷", "╵╵"}}
	puzzletest.Breaks(t, puzzle.Spec{Genre: "jigsaw-loop", Grid: []string{". . ."}, Pieces: []puzzle.PieceSpec{ring, ring, between}}, two, "one-loop")
}

func TestGivenLettersStay(t *testing.T) {
	spec := puzzle.Spec{Genre: "criss-cross", Grid: []string{"B ."}, Words: []string{"AB"}}
	puzzletest.Breaks(t, spec, filledWith("A B"), "given")
	spec.Genre, spec.Snails = "word-snails", [][]puzzle.Cell{{{}, {Col: 1}}}
	puzzletest.Breaks(t, spec, filledWith("A B"), "given")
}

func TestAMarkOfXVHoldsInMastermind(t *testing.T) {
	spec := puzzle.Spec{Genre: "mastermind", Variants: []string{"xv"}, Grid: []string{". ."}, V: [][]puzzle.Cell{{{}, {Col: 1}}}}
	puzzletest.Breaks(t, spec, filledWith("1 4"))
	puzzletest.Breaks(t, spec, filledWith("4 6"), "xv")
}

func TestADoppelblockCageRepeatsShadingButNoDigit(t *testing.T) {
	spec := puzzle.Spec{
		Genre: "doppelblock", Variants: []string{"killer"}, Grid: []string{". . .", ". . .", ". . ."},
		Cages: []puzzle.Cage{{Cells: []puzzle.Cell{{}, {Col: 1}, {Row: 1, Col: 1}}}},
	}
	puzzletest.Breaks(t, spec, filledWith("# 1 #", "1 # #", "# # 1"))
	puzzletest.Breaks(t, spec, filledWith("1 # #", "# 1 #", "# # 1"), "cage-repeat")
}
