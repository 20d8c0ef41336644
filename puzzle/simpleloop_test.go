package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
)

func TestSimpleLoopRules(t *testing.T) {
	puzzletest.Breaks(t, loopBoard("simple-loop", ". . . #", ". # . #", ". . . #"), ringLoop)
	puzzletest.Breaks(t, loopBoard("simple-loop", ". . . #", ". . . #", ". . . #"), ringLoop, "unvisited")
	puzzletest.Breaks(t, loopBoard("simple-loop", "# . . #", ". # . #", ". . . #"), ringLoop, "blocked")
	puzzletest.Breaks(t, loopBoard("simple-loop", ". . . .", ". . . ."), loopOf("┌┐┌┐", "└┘└┘"), "one-loop")
}
