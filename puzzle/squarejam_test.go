package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestSquareJamRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "square-jam", Grid: []string{"2 . . .", ". . . ."}}
	right := dividedAs("a a b b", "a a b b")
	puzzletest.Breaks(t, spec, right)
	puzzletest.Breaks(t, spec, dividedAs("a a b c", "a a b c"), "square")
	puzzletest.Breaks(t, spec, dividedAs("a a b c", "a a d e"), "crossing")
	puzzletest.Breaks(t, spec, dividedAs("a b b c", "d b b e"), "number")
	spec.Variants, spec.Inequalities = []string{"inequality"}, [][]puzzle.Cell{{{Row: 0, Col: 1}, {Row: 0, Col: 2}}}
	puzzletest.Breaks(t, spec, right, "inequality")
}
