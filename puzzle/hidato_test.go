package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestHidatoRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "hidato", Grid: []string{"1 . .", ". . _"}}
	puzzletest.Breaks(t, spec, filledWith("1 3 4", "2 5 _"))
	puzzletest.Breaks(t, spec, filledWith("1 3 4", "2 5 ."))
	puzzletest.Breaks(t, spec, filledWith("1 3 4", "2 5 6"), "closed-cell")
	puzzletest.Breaks(t, spec, filledWith("2 3 4", "1 5 _"), "given")
	puzzletest.Breaks(t, spec, filledWith("1 4 3", "2 5 _"), "step")
	puzzletest.Breaks(t, spec, filledWith("1 3 4", "2 6 _"), "digit", "step")
	puzzletest.Breaks(t, spec, filledWith("1 3 4", "2 3 _"), "repeat", "step")
}
