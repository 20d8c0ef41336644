package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestSkyscrapersRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "skyscrapers", Grid: []string{". . .", ". . .", ". . 2"}, Left: "3 . o", Bottom: "1 . ."}
	puzzletest.Breaks(t, spec, filledWith("1 2 3", "2 3 1", "3 1 2"))
	puzzletest.Breaks(t, spec, filledWith("1 2 3", "2 4 1", "3 1 2"), "digit")
	puzzletest.Breaks(t, spec, filledWith("1 2 3", "2 1 1", "3 1 2"), "lane-repeat")
	puzzletest.Breaks(t, spec, filledWith("2 1 3", "3 2 1", "1 3 2"), "seen")
	spec.Bottom = ""
	puzzletest.Breaks(t, spec, filledWith("1 2 3", "3 1 2", "2 3 1"), "given")
}

func TestSkyscrapersObjectiveAddsUpTheCircles(t *testing.T) {
	spec := puzzle.Spec{Genre: "skyscrapers", Optimize: true, Grid: []string{". . .", ". . .", ". . ."}, Top: "o . .", Left: "o 2 ."}
	if got := genre.Solve(t.Context(), spec).Objective; got == nil || *got != 6 {
		t.Errorf("got %s, want 6", puzzletest.Text(got))
	}
}
