package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestNanroRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "nanro", Grid: []string{". . . .", ". . . ."}, Regions: []string{"a a b b", "a a b b"}}
	right := filledWith("2 2 1 .", ". . . .")
	puzzletest.Breaks(t, spec, right)
	puzzletest.Breaks(t, spec, filledWith("2 2 1 .", ". . . #"), "token")
	puzzletest.Breaks(t, spec, filledWith("2 2 . 1", ". . . ."), "connected")
	puzzletest.Breaks(t, spec, filledWith("4 4 1 .", "4 4 . ."), "two-by-two")
	puzzletest.Breaks(t, spec, filledWith("2 2 . .", ". . . ."), "empty-region")
	puzzletest.Breaks(t, spec, filledWith("3 3 1 .", ". . . ."), "region-count")
	puzzletest.Breaks(t, spec, filledWith("2 2 2 2", ". . . ."), "equal-neighbours")

	spec.Grid = []string{"2 . ? .", ". . . ."}
	puzzletest.Breaks(t, spec, right)
	puzzletest.Breaks(t, spec, filledWith("3 3 1 .", "3 . . ."), "given")
	puzzletest.Breaks(t, spec, filledWith(". 2 . .", ". 2 1 ."), "given")

	spec.Variants = []string{"non-consecutive"}
	puzzletest.Breaks(t, spec, right, "consecutive")
}
