package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestCaveRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "cave", Grid: []string{"5 . .", ". . .", ". . ?"}}
	puzzletest.Breaks(t, spec, filledWith(". . .", ". # #", ". . ."))
	puzzletest.Breaks(t, spec, filledWith(". . .", ". # .", ". . ."), "enclosed")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". # #", ". # ."), "connected")
	puzzletest.Breaks(t, spec, filledWith(". . #", ". # #", ". . ."), "number")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". # #", ". . #"), "shaded-clue")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". # #", ". . *"), "token")

	spec.Variants = []string{"quadruples"}
	spec.Quadruples = []puzzle.Quadruple{{At: puzzle.Cell{Row: 1, Col: 1}, Digits: []int{3, 3, 5}}}
	puzzletest.Breaks(t, spec, filledWith(". . .", ". # #", ". . ."))
	puzzletest.Breaks(t, spec, filledWith(". . .", ". . #", ". . ."), "quadruple")
}
