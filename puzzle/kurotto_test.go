package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestKurottoRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "kurotto", Grid: []string{"3 . .", ". . .", ". . ?"}}
	puzzletest.Breaks(t, spec, filledWith(". # .", "# # .", ". . ."))
	puzzletest.Breaks(t, spec, filledWith(". # #", "# . .", ". # ."))
	puzzletest.Breaks(t, spec, filledWith(". # #", "# # .", ". . ."), "number")
	puzzletest.Breaks(t, spec, filledWith(". # #", "# . .", ". . #"), "shaded-clue")
}
