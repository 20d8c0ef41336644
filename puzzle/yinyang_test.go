package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestYinYangRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "yin-yang", Grid: []string{"o . .", ". . .", ". . ."}}
	puzzletest.Breaks(t, spec, filledWith("o o o", "o @ o", "o o o"))
	puzzletest.Breaks(t, spec, filledWith("@ @ @", "@ o @", "@ @ @"), "given")
	puzzletest.Breaks(t, spec, filledWith("o o o", "@ @ @", "o o o"), "connected")
	puzzletest.Breaks(t, spec, filledWith("o o o", "o @ @", "o @ @"), "two-by-two")
	puzzletest.Breaks(t, spec, filledWith("o o o", "o @ o", "o . o"), "token")
}
