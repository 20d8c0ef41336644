package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
)

func TestMasyuRules(t *testing.T) {
	ring := loopOf("┌───┐.", "│...│.", "└┐.┌┘.", ".└─┘..")
	for top, rules := range map[string][]string{
		"@ o . o @ .": nil,
		". . . . . o": {"unvisited"},
		"o . . . . .": {"white-straight"},
		". . o . . .": {"white-turn"},
		". . @ . . .": {"black-turn"},
	} {
		puzzletest.Breaks(t, loopBoard("masyu", top, ". . . . . .", ". . . . . .", ". . . . . ."), ring, rules...)
	}
	puzzletest.Breaks(t, loopBoard("masyu", ". . . . . .", ". . . . . .", "@ . . . . .", ". . . . . ."), ring, "black-straight")
}
