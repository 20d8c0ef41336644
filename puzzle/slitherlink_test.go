package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestSlitherlinkRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "slitherlink", Grid: []string{". . .", ". . ."}}
	lines := func(rows ...string) puzzle.Solution { return puzzle.Solution{Lines: rows} }
	puzzletest.Breaks(t, spec, lines("┌─┐.", "└─┘.", "...."))
	puzzletest.Breaks(t, spec, lines("....", "....", "...."), "no-loop")
	puzzletest.Breaks(t, spec, lines("┌─┐.", "└╴╵.", "...."), "loose-end")
	puzzletest.Breaks(t, spec, lines("┌┐..", "└┼┐.", ".└┘."), "fork")
	puzzletest.Breaks(t, spec, lines("┌┐┌┐", "└┘└┘", "...."), "one-loop")
	spec.Grid = []string{"2 . .", ". . ."}
	puzzletest.Breaks(t, spec, lines("┌─┐.", "└─┘.", "...."), "number")
}
