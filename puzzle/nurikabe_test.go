package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestNurikabeRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "nurikabe", Grid: []string{"2 . .", ". . .", ". . ?"}}
	puzzletest.Breaks(t, spec, filledWith(". . #", "# # #", "# . ."))
	puzzletest.Breaks(t, spec, filledWith(". # #", "# # .", "# . ."), "number")
	puzzletest.Breaks(t, spec, filledWith(". . #", "# # #", ". # ."), "one-number")
	puzzletest.Breaks(t, spec, filledWith(". . .", "# # .", "# . ."), "one-number")
	puzzletest.Breaks(t, spec, filledWith(". . #", "# # .", "# . ."), "connected")
	puzzletest.Breaks(t, spec, filledWith(". . #", "# # #", "# # ."), "two-by-two")
	puzzletest.Breaks(t, spec, filledWith("# # #", "# . .", "# . ."), "shaded-clue")
}
