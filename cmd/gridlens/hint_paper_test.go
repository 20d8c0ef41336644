package main

import (
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestAHintIsDrawnOnThePicture(t *testing.T) {
	original, err := os.ReadFile("../../samples/slitherlink.png")
	if err != nil {
		t.Fatal(err)
	}
	f := newFolder(t, "p.png", string(original))
	f.run(0, "hint", "p.png", "-o", "step.png").says("step: the 0 at row", "Wrote step.png")
	f.run(0, "hint", "p.png", "--nudge", "-o", "nudge.png").says("step: look at the number at row")
	f.run(exitBadInput, "hint", "p.png", "-o", "p.png").says("never overwritten")
	open := func(name string) image.Image {
		img, err := png.Decode(strings.NewReader(f.read(name)))
		f.must(err)
		return img
	}
	// changed returns the box around what has been drawn.
	changed := func(name string) (box image.Rectangle) {
		before, after := open("p.png"), open(name)
		if after.Bounds() != before.Bounds() {
			t.Fatalf("%s is no copy of the picture", name)
		}
		for y := range before.Bounds().Dy() {
			for x := range before.Bounds().Dx() {
				was, _, _, _ := before.At(x, y).RGBA()
				if is, _, _, _ := after.At(x, y).RGBA(); is != was {
					box = box.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		return box
	}
	// The crosses of the step lie around the number that the nudge points to.
	if step, nudge := changed("step.png"), changed("nudge.png"); nudge.Empty() || !nudge.In(step.Inset(1)) {
		t.Errorf("the step covers %v, and the nudge %v", step, nudge)
	}
}

func TestAHintDefersToTheVerdictOnTheWriting(t *testing.T) {
	spec := puzzle.Spec{Genre: "sudoku", Grid: []string{". . 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"}}
	for _, c := range []struct {
		verdict puzzle.Status
		written string // in the first cell, beyond doubt
		status  puzzle.Outcome
		says    string
	}{
		{puzzle.StatusPartial, "1", puzzle.OutcomeStep, "row 1, column 2 holds 2"},
		{puzzle.StatusUnreadable, "", puzzle.OutcomeStep, "row 1, column 1 holds 1. Some writing was left out: the verdict"},
		{puzzle.StatusWrong, "2", puzzle.OutcomeMistake, "it is wrong that row 1, column 1 holds 2"},
		{puzzle.StatusWrong, "", puzzle.OutcomeMistake, "the verdict"},
		{puzzle.StatusRight, "1", puzzle.OutcomeComplete, "nothing is left"},
	} {
		record := puzzle.Record{Status: c.verdict, Message: "the verdict", Puzzle: &spec, Written: new(puzzle.Solution), Mistakes: []puzzle.Cell{{}}}
		start := puzzle.Advice{Attempt: puzzle.Attempt{Puzzle: spec}}
		if c.written != "" {
			start.Marks = []puzzle.Mark{{Token: c.written}}
		}
		advice := new(hintCommand).next(t.Context(), record, start)
		if stepped := len(advice.Marks) > len(start.Marks); advice.Status != c.status || !strings.Contains(advice.Message, c.says) || stepped != (c.status == puzzle.OutcomeStep) {
			t.Errorf("%s with %q gives %s: %s, and the marks %v", c.verdict, c.written, advice.Status, advice.Message, advice.Marks)
		}
	}
}
