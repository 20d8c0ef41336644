package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMildPicturesAreCountedAsSolved(t *testing.T) {
	var out strings.Builder
	err := config{count: 2, jobs: 2, seed: 8, levels: simulate.Levels(), puzzles: "../../../../samples/puzzles/sudoku.json"}.run(t.Context(), &out)
	if err != nil || !regexp.MustCompile(`mild +both +2 +2 +100.0% +0`).MatchString(out.String()) {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestJudge(t *testing.T) {
	slitherlink := func(grid ...string) puzzle.Spec { return puzzle.Spec{Genre: "slitherlink", Grid: grid} }
	truth, err := puzzletest.NewTruth(t.Context(), "", slitherlink("3 3 .", "1 . 0"))
	if err != nil {
		t.Fatal(err)
	}
	read := func(x, y float64, grid ...string) gridlens.Result {
		record := genre.Solve(t.Context(), slitherlink(grid...))
		record.Corners = [][2]float64{{x, y}}
		return gridlens.Result{Record: record}
	}
	right, otherLoop := read(0, 0, "3  3  .", "1  .  0"), read(0, 0, "3 3 .", "1 . 0")
	otherLoop.Record.Solution = read(0, 0, "4 . .", ". . .").Record.Solution
	for name, c := range map[string]struct {
		results []gridlens.Result
		want    verdict
	}{
		"right":                      {[]gridlens.Result{right}, solved},
		"nothing":                    {nil, missed},
		"not unique":                 {[]gridlens.Result{read(0, 0, ". . .", ". . .")}, missed},
		"a clue too many":            {[]gridlens.Result{read(0, 0, "3 3 1", "1 . 0")}, wrong},
		"another answer":             {[]gridlens.Result{otherLoop}, wrong},
		"clutter solved too":         {[]gridlens.Result{right, read(0, 0, "3 3")}, wrong},
		"turned, with the same loop": {[]gridlens.Result{read(3, 0, ". 0", "3 .", "3 1")}, solved},
		"turned, with another loop":  {[]gridlens.Result{read(3, 2, "3 3 .", "1 . 0")}, wrong},
	} {
		if got, reason := judge(truth, paint.Placement{Cell: 1}.Mesh(2, 3), c.results); got != c.want {
			t.Errorf("%s: %s (%s), want %s", name, got, reason, c.want)
		}
	}
}
