package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMagnetsRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "magnets", Grid: []string{". . .", ". . ."}, Regions: []string{"a a b", "c c d"}, Top: "1/. ./. ."}
	puzzletest.Breaks(t, spec, filledWith("+ - .", "- + ."))
	puzzletest.Breaks(t, spec, filledWith("+ - #", ". . ."), "pole")
	puzzletest.Breaks(t, spec, filledWith("+ . .", ". . ."), "magnet")
	puzzletest.Breaks(t, spec, filledWith("+ - +", ". . ."), "magnet")
	puzzletest.Breaks(t, spec, filledWith("- + .", ". . ."), "count")
	spec.Top = ""
	puzzletest.Breaks(t, spec, filledWith("+ - .", "+ - ."), "like-poles")
	for _, row := range []string{"- . .", "# . ."} {
		spec.Grid[0] = row
		puzzletest.Breaks(t, spec, filledWith("+ - .", ". . ."), "given")
	}
}
