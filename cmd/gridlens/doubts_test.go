package main

import (
	"bytes"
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
	picture, whole := f.blotted()
	f.write("a.png", picture)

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
