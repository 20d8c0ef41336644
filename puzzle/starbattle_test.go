package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestStarBattleRules(t *testing.T) {
	spec := puzzle.Spec{
		Genre: "star-battle", Stars: 1, Grid: []string{". . . .", ". . . .", ". . . .", ". . . ."},
		Regions: []string{"a a b b", "a a b b", "c c d d", "c c d d"},
	}
	right := filledWith(". * . .", ". . . *", "* . . .", ". . * .")
	puzzletest.Breaks(t, spec, right)
	puzzletest.Breaks(t, spec, filledWith("# * . .", ". . . *", "* . . .", ". . * ."), "token")
	puzzletest.Breaks(t, spec, filledWith("* . . *", ". . . .", "* . . *", ". . . ."), "lane-count")
	puzzletest.Breaks(t, spec, filledWith("* . . .", ". . * .", ". * . .", ". . . *"), "touching")
	spec.Regions = []string{"a a a a", "b b b a", "c c d d", "c c d d"}
	puzzletest.Breaks(t, spec, right, "region-count")
}
