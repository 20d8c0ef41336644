package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

const warning = "warning: the saved reading is in doubt"

func TestADoubtSurvivesSaving(t *testing.T) {
	f := newFolder(t, "a.json", `{"status":"unreadable","puzzle":`+unique+`,"doubts":[{"cell":[0,1],"choices":["3","2"],"message":"it could be 3 or 2"}]}`)
	if doubts := f.run(0, "solve", "--json", "a.json").records("unique")[0].Doubts; len(doubts) != 1 || doubts[0].Cell != (puzzle.Cell{Col: 1}) {
		t.Errorf("got %v", doubts)
	}
	f.write("again.json", f.run(0, "read", "a.json").out)
	for _, args := range []string{"solve", "solve -q", "read --to puzzlink", "read --to penpa", "read -o a.svg", "hint"} {
		f.run(0, append(strings.Fields(args), "again.json")...).says(warning, "it could be 3 or 2")
	}
}

func TestEditingABlottedMarkSettlesItsDoubt(t *testing.T) {
	f := newFolder(t)
	clean, err := png.Decode(bytes.NewReader(f.fixtureBytes("clean.png")))
	f.must(err)
	whole := f.run(0, "read", "--json", fixture("clean.png")).records("read")[0]
	const row = 0
	col := slices.IndexFunc(strings.Fields(whole.Puzzle.Grid[row]), func(token string) bool { return token != puzzle.Empty })
	cell := (whole.Corners[1][0] - whole.Corners[0][0]) / 6
	centre := image.Pt(int(whole.Corners[0][0]+cell*(float64(col)+0.5)), int(whole.Corners[0][1]+cell*(float64(row)+0.5)))
	blotted := image.NewRGBA(clean.Bounds())
	draw.Draw(blotted, blotted.Rect, clean, image.Point{}, draw.Src)
	draw.Draw(blotted, image.Rect(-18, -16, 14, 19).Add(centre), image.Black, image.Point{}, draw.Src)
	var picture bytes.Buffer
	f.must(png.Encode(&picture, blotted))
	f.write("a.png", picture.String())

	saved := f.run(exitUnsolved, "read", "--json", "--genre", "slitherlink", "a.png").records("unreadable")[0]
	for edited, spec := range map[bool]*puzzle.Spec{false: saved.Puzzle, true: whole.Puzzle} {
		saved.Puzzle = spec
		var text bytes.Buffer
		f.must(writeJSON(&text, saved))
		if doubts := f.pipe(text.String(), 0, "read", "--json", "-").records("read")[0].Doubts; (len(doubts) == 0) != edited {
			t.Errorf("edited is %v, and the doubts are %v", edited, doubts)
		}
	}
}

func TestQuietGivesEachPieceOfAdviceOnce(t *testing.T) {
	f := newFolder(t, "a.jsonl", strings.Repeat(none+"\n", 3))
	out := f.run(exitUnsolved, "solve", "-q", "a.jsonl").out
	if strings.Count(out, "none: the puzzle has no solution [1]\n") != 3 || strings.Count(out, "check the number") != 1 {
		t.Error(out)
	}
}
