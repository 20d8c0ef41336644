package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func dividedAs(rows ...string) puzzle.Solution { return puzzle.Solution{Regions: rows} }

func TestFiveCellsRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "five-cells", Grid: []string{"2 . . . . _", ". . . . . _"}}
	puzzletest.Breaks(t, spec, dividedAs("a a a b b _", "a a b b b _"))
	puzzletest.Breaks(t, spec, dividedAs("a a a a a _", "b b b b b _"), "number")
	puzzletest.Breaks(t, spec, dividedAs("a a b b b _", "a a b b b _"), "size")
	puzzletest.Breaks(t, spec, dividedAs("a a a _ _ _", "a a _ _ _ _"), "cover")
	puzzletest.Breaks(t, spec, dividedAs("a a a _ b b", "a a _ b b b"), "cover")
	spec.Grid = []string{". . . . .", ". . . . .", ". . . . ."}
	puzzletest.Breaks(t, spec, dividedAs("a a a a a", "b b b b b", "a a a a a"), "connected")
}
