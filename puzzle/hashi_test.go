package puzzle_test

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

func bridged(bridges ...[5]int) (s puzzle.Solution) {
	for _, b := range bridges {
		s.Bridges = append(s.Bridges, puzzle.Bridge{From: puzzle.Cell{Row: b[0], Col: b[1]}, To: puzzle.Cell{Row: b[2], Col: b[3]}, Count: b[4]})
	}
	return s
}

func TestHashiRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "hashi", Grid: []string{"2 ? ?", "? . ?", ". ? ."}}
	left, top, right, down := [5]int{0, 0, 1, 0, 1}, [5]int{0, 0, 0, 1, 1}, [5]int{0, 2, 1, 2, 2}, [5]int{2, 1, 0, 1, 1}
	puzzletest.Breaks(t, spec, bridged(left, top, right, down, [5]int{0, 1, 0, 2, 2}))
	puzzletest.Breaks(t, spec, bridged(left, top, right, down, [5]int{0, 1, 0, 2, 3}), "too-many")
	puzzletest.Breaks(t, spec, bridged(left, top, right, down, [5]int{0, 1, 0, 2, 0}), "connected")
	puzzletest.Breaks(t, spec, bridged(left, top, right, down, [5]int{1, 0, 1, 2, 1}), "crossing")
	puzzletest.Breaks(t, spec, bridged(left, top, right, down, [5]int{0, 0, 0, 2, 1}), "bridge", "connected")
	puzzletest.Breaks(t, spec, bridged(left, top, right, down, [5]int{1, 0, 1, 1, 1}), "bridge", "connected")
	puzzletest.Breaks(t, spec, bridged([5]int{0, 0, 1, 0, 2}, top, right, down, [5]int{0, 1, 0, 2, 1}), "number")
}

func TestBridgesAreTheSameInAnyOrderAndFromEitherEnd(t *testing.T) {
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "hashi", Grid: []string{"? ?", "? ?"}}).Puzzle
	answer := func(bridges ...[5]int) puzzle.Answer {
		a, err := parse.Answer(p, bridged(bridges...))
		if err != nil {
			t.Fatal(err)
		}
		return a
	}
	a := answer([5]int{1, 1, 1, 0, 2}, [5]int{1, 0, 0, 0, 1}, [5]int{0, 0, 0, 1, 1})
	if got, want := puzzletest.Text(a.Solution()), `{"bridges":[[0,0,0,1,1],[0,0,1,0,1],[1,0,1,1,2]]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	b := answer([5]int{0, 0, 0, 1, 1}, [5]int{0, 0, 1, 0, 1}, [5]int{1, 0, 1, 1, 1})
	if got := a.Differences(b); !slices.Equal(got, []puzzle.Cell{{Row: 1}}) {
		t.Errorf("a single and a double bridge differ at %v", got)
	}
}
