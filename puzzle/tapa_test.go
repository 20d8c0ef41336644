package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestTapaRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "tapa", Grid: []string{". . .", ". . .", ". . ."}}
	puzzletest.Breaks(t, spec, filledWith("# # .", ". # #", ". . ."))
	puzzletest.Breaks(t, spec, filledWith("# # .", ". # 1", ". . ."), "token")
	puzzletest.Breaks(t, spec, filledWith("# . .", ". # #", ". . ."), "connected")
	puzzletest.Breaks(t, spec, filledWith("# # .", "# # .", ". . ."), "two-by-two")

	spec.Grid = []string{". . .", ". 3 .", ". . ."}
	puzzletest.Breaks(t, spec, filledWith("# # .", "# . .", ". . ."))
	puzzletest.Breaks(t, spec, filledWith("# # .", ". . .", ". . ."), "runs")
	puzzletest.Breaks(t, spec, filledWith("# # #", ". # .", ". . ."), "shaded-clue")

	spec.Grid = []string{". . . .", ". 1,? . .", ". . . .", ". . . ."}
	puzzletest.Breaks(t, spec, filledWith(". . # #", ". . . #", ". # # #", ". . . ."))
	puzzletest.Breaks(t, spec, filledWith(". # # #", ". . . #", ". # # #", ". . . ."), "runs")
	puzzletest.Breaks(t, spec, filledWith(". . # #", ". . . .", ". . . .", ". . . ."), "runs")
}

func TestTapaLoneQuestionMarkMayBeZero(t *testing.T) {
	puzzletest.Breaks(t, puzzle.Spec{Genre: "tapa", Grid: []string{"? . ."}}, filledWith(". . #"))
}

func TestTapaPalindromeRule(t *testing.T) {
	spec := puzzle.Spec{
		Genre: "tapa", Variants: []string{"palindrome"}, Grid: []string{". . ."},
		Palindromes: [][]puzzle.Cell{{{Col: 0}, {Col: 1}, {Col: 2}}},
	}
	puzzletest.Breaks(t, spec, filledWith(". # ."))
	puzzletest.Breaks(t, spec, filledWith(". # #"), "palindrome")
}
