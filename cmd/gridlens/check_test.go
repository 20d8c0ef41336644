package main

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

// answeredSheet returns a PNG of a sample with a simulated answer by hand.
func (f *folder) answeredSheet(effort simulate.Effort) string {
	truth, err := puzzletest.LoadTruth(f.Context(), "../../samples/puzzles/nurikabe.json")
	f.must(err)
	picture, err := simulate.Plain().Print(truth.Title, truth.Spec, truth.Puzzle.Clues())
	f.must(err)
	hand := simulate.NewHand(3)
	hand.Attempt(truth.Puzzle, truth.Spec, truth.Answer, effort)
	var out bytes.Buffer
	f.must(png.Encode(&out, hand.On(picture).Image))
	return out.String()
}

// redAround reports whether a PNG has red ink on the rim of a cell of a record's board.
func (f *folder) redAround(name string, r puzzle.Record, c puzzle.Cell) bool {
	picture, err := png.Decode(strings.NewReader(f.read(name)))
	f.must(err)
	side, at := (r.Corners[3][1]-r.Corners[0][1])/float64(len(r.Puzzle.Grid)), c.Centre().Add(0.35, 0.35)
	red, green, _, _ := picture.At(int(r.Corners[0][0]+at.X*side), int(r.Corners[0][1]+at.Y*side)).RGBA()
	return red > 3*green
}

func TestCheckPictures(t *testing.T) {
	f := newFolder(t, "sheets/puzzle.json", unique)
	f.write("sheets/a.png", f.answeredSheet(simulate.Flawless))
	f.write("sheets/b.png", f.answeredSheet(simulate.Slip))
	f.run(0, "check", "sheets/a.png").says("right", "1 of 1")

	checked := f.run(exitUnsolved, "check", "--json", "sheets", "-o", "marked/")
	wrong := checked.records("right wrong")[1]
	if strings.Contains(checked.out, `"solution"`) || wrong.Written == nil || len(wrong.Mistakes) != 1 {
		t.Fatalf("got %s", checked.out)
	}
	f.wantFiles("marked", "a.checked.png", "b.checked.png")
	if !f.redAround("marked/b.checked.png", wrong, wrong.Mistakes[0]) || f.redAround("marked/a.checked.png", wrong, wrong.Mistakes[0]) {
		t.Error("the mistake alone should be ringed")
	}

	f.run(exitBadInput, "check", "--json", "missing.png", "sheets/puzzle.json", fixture("clean.png"), "--genre", "slitherlink").records("error error blank")
	f.run(exitBadInput, "check", "sheets/b.png", "-o", "sheets/b.png").says("never overwritten")
	f.run(exitBadInput, "check", "sheets/puzzle.json", "-o", "out.png").says("-o rings")
	f.run(exitBadInput, "check", "sheets/a.png", "sheets/b.png", "--answer", "sheets/puzzle.json").says("one input")
}
