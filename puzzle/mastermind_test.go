package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMastermindRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "mastermind", Grid: []string{". . ."}, Guesses: []puzzle.Guess{{Digits: "123", Black: 1, White: 1}}}
	puzzletest.Breaks(t, spec, filledWith("1 3 7"))
	puzzletest.Breaks(t, spec, filledWith("1 3 0"), "digit")
	puzzletest.Breaks(t, spec, filledWith("1 3 1"), "repeat")
	puzzletest.Breaks(t, spec, filledWith("1 2 7"), "pegs")
	spec.Variants = []string{"xv"}
	puzzletest.Breaks(t, spec, filledWith("1 3 1"))
	puzzletest.Breaks(t, spec, filledWith("1 3 7"), "xv-unmarked")
	spec.Grid = []string{". . 5"}
	puzzletest.Breaks(t, spec, filledWith("1 3 1"), "given")
}

func TestPegs(t *testing.T) {
	for _, test := range []struct {
		guess, answer []int
		black, white  int
	}{
		{[]int{1, 1, 2}, []int{3, 1, 4}, 1, 0},
		{[]int{1, 1, 2}, []int{3, 4, 1}, 0, 1},
		{[]int{1, 2, 3}, []int{4, 1, 1}, 0, 1},
		{[]int{1, 1, 2}, []int{1, 2, 1}, 1, 2},
	} {
		if black, white := puzzle.Pegs(test.guess, test.answer); black != test.black || white != test.white {
			t.Errorf("%v: got %d black and %d white", test, black, white)
		}
	}
}
