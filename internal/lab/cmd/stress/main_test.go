package main

import (
	"bytes"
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

func TestASeedAloneGivesItsFreshPuzzleAndPicture(t *testing.T) {
	c := config{fresh: 2, spoilt: 1, levels: []simulate.Level{simulate.Hopeless}}
	last := func(seeds ...uint64) (s sample, p simulate.Picture) {
		puzzles, err := newStock("../../../../samples/puzzles/mastermind.json")
		for i := 0; i < len(seeds) && err == nil; i++ {
			_, s, p, err = c.picture(t.Context(), puzzles, seeds[i])
		}
		if err != nil {
			t.Fatal(err)
		}
		return s, p
	}
	s, inRun := last(1, 3)
	if _, alone := last(3); !s.fresh || !bytes.Equal(alone.Image.Pix, inRun.Image.Pix) {
		t.Errorf("the picture depends on the run, or is not fresh (%v)", s.fresh)
	}
	if other, _ := last(1); puzzletest.Text(other.Spec) == puzzletest.Text(s.Spec) {
		t.Error("the next puzzle is the same")
	}
}

func TestReportKeepsSoundAndSpoiltApart(t *testing.T) {
	trials := make([]trial, 300)
	for i := range trials {
		trials[i] = trial{seed: uint64(i), outcome: outcome{solved, puzzle.StatusUnique, ""}}
		if isSpoilt(uint64(i), 1.0/3) {
			trials[i].spoil, trials[i].outcome = simulate.Cut, outcome{misled, puzzle.StatusMultiple, ""}
		}
	}
	trials[1].verdict = wrong
	var out strings.Builder
	if err := (config{}).summarize(&out, trials); err == nil {
		t.Error("a wrong answer passed")
	}
	for _, want := range []string{`sound +199 +0 +0 +199 +1 +0 `, `spoilt +101 +101 +0 +0 +0 +101 `, `WRONG \(-seed 1 `} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %s in\n%.900s", want, &out)
		}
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
		"not unique":                 {[]gridlens.Result{read(0, 0, ". . .", ". . .")}, misled},
		"declined":                   {[]gridlens.Result{{Record: puzzle.Record{Status: puzzle.StatusUnreadable}}}, missed},
		"right beside clutter":       {[]gridlens.Result{right, read(0, 0, ". . .", ". . .")}, solved},
		"a clue too many":            {[]gridlens.Result{read(0, 0, "3 3 1", "1 . 0")}, wrong},
		"another answer":             {[]gridlens.Result{otherLoop}, wrong},
		"clutter solved too":         {[]gridlens.Result{right, read(0, 0, "3 3")}, wrong},
		"turned, with the same loop": {[]gridlens.Result{read(3, 0, ". 0", "3 .", "3 1")}, solved},
		"turned, with another loop":  {[]gridlens.Result{read(3, 2, "3 3 .", "1 . 0")}, wrong},
	} {
		if got := judge(truth, paint.Placement{Cell: 1}.Mesh(2, 3), c.results); got.verdict != c.want {
			t.Errorf("%s: %s (%s), want %s", name, got.verdict, got.reason, c.want)
		}
	}
}
