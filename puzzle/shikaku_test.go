package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestShikakuRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "shikaku", Grid: []string{"4 . .", ". . ?"}}
	cut := func(rows ...string) puzzle.Solution { return puzzle.Solution{Regions: rows} }
	puzzletest.Breaks(t, spec, cut("a a b", "a a b"))
	puzzletest.Breaks(t, spec, cut("a a a", "b b b"), "size")
	puzzletest.Breaks(t, spec, cut("a a a", "a b b"), "rectangle")
	puzzletest.Breaks(t, spec, cut("a a b", "a a c"), "one-number")
	puzzletest.Breaks(t, spec, cut("a a a", "a a a"), "one-number")
}
