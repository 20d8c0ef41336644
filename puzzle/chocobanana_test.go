package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestChocoBananaRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "choco-banana", Grid: []string{". . .", ". . .", ". . ."}}
	square := filledWith("# # .", "# # .", ". . .")
	puzzletest.Breaks(t, spec, square)
	puzzletest.Breaks(t, spec, filledWith("# # .", "# # .", ". . 5"), "token")
	puzzletest.Breaks(t, spec, filledWith("# # .", "# . .", ". . ."), "shaded-shape")
	puzzletest.Breaks(t, spec, filledWith("# # .", "# # .", "# # ."), "unshaded-shape")

	spec.Grid = []string{"4 . .", ". . .", ". . 5"}
	puzzletest.Breaks(t, spec, square)
	puzzletest.Breaks(t, spec, filledWith("# # .", ". . .", ". . ."), "number")

	spec.Variants, spec.Even = []string{"even-odd"}, []puzzle.Cell{{Row: 0, Col: 1}}
	puzzletest.Breaks(t, spec, square)
	spec.Even[0].Col = 2
	puzzletest.Breaks(t, spec, square, "even-odd")
}
