package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestCountryRoadRules(t *testing.T) {
	board := func(middle string, regions ...string) puzzle.Spec {
		return puzzle.Spec{Genre: "country-road", Grid: []string{". . . .", middle, ". . . ."}, Regions: regions}
	}
	puzzletest.Breaks(t, board(". 5 . 3", "a a b b", "a a b b", "a a b b"), ringLoop)
	puzzletest.Breaks(t, board(". 4 . 3", "a a b b", "a a b b", "a a b b"), ringLoop, "number")
	puzzletest.Breaks(t, board(". . . .", "a b c c", "a b c c", "a b c c"), ringLoop, "visits")
	puzzletest.Breaks(t, board(". . . .", "a a a b", "a a a b", "a a a b"), ringLoop, "visits")
	puzzletest.Breaks(t, board(". . . .", "a a a a", "a a a a", "b b b b"), ringLoop, "border")
}

func TestCountryRoadPrintsANumberInItsRegionsFirstCell(t *testing.T) {
	spec := puzzle.Spec{Genre: "country-road", Grid: []string{". .", "3 ."}, Regions: []string{"a b", "b b"}}
	shapes := puzzletest.Parse(t, spec).Puzzle.Clues()
	if number := shapes[len(shapes)-1]; number.Text != "3" || number.Points[0] != (puzzle.Cell{Col: 1}).Centre() {
		t.Errorf("got %+v", number)
	}
}
