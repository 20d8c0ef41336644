package terminal

import (
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestBoardWithBridges(t *testing.T) {
	corner := puzzle.Cell{Col: 2}
	got := Board(puzzle.Spec{Grid: []string{"2 . 5 1", ". . 2 ."}}, &puzzle.Solution{Bridges: []puzzle.Bridge{
		{To: corner, Count: 2}, {From: corner, To: corner.Add(0, 1), Count: 1}, {From: corner, To: corner.Add(1, 0), Count: 2},
	}})
	want := "" +
		"   2═══════5───1\n" +
		"           ║\n" +
		"   ·   ·   2   ·\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
