package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestReadFeedsBackIntoSolve(t *testing.T) {
	f := newFolder(t, "a.jsonl", unique+"\n"+none)
	lines := f.run(0, "read", "--json", "a.jsonl")
	if r := lines.records("read read")[0]; r.Solution != nil {
		t.Errorf("got %+v", r)
	}
	f.run(0, "read", "a.jsonl", "-o", "saved.json")
	for _, text := range []string{lines.out, f.run(0, "read", "a.jsonl").says("\n      \"3 3\"\n").out, f.read("saved.json")} {
		f.pipe(text, exitUnsolved, "solve", "--json", "-").records("unique none")
	}
}

func TestReadDrawsCleanBoards(t *testing.T) {
	f := newFolder(t, "one.json", unique, "two.json", unique+unique)
	if blank := f.run(0, "read", "one.json", "--to", "svg").says("<svg").out; len(blank) >= len(f.run(0, "read", "one.json", "--to", "svg", "--answers").out) {
		t.Error("--answers drew nothing more")
	}
	f.run(0, "read", "two.json", "-o", "out/board.png")
	f.run(0, "read", "two.json", "-o", "out/blank.pdf")
	f.run(0, "read", "two.json", "-o", "out/answers.pdf", "--answers")
	f.wantFiles("out", "board-1.png", "board-2.png", "blank.pdf", "answers.pdf")
	for name, want := range map[string]string{"out/blank.pdf": "Pages: 1 ", "out/answers.pdf": "Pages: 2 "} {
		if info, err := exec.Command("pdfinfo", f.path(name)).Output(); !strings.Contains(strings.Join(strings.Fields(string(info)), " "), want) {
			t.Errorf("%s: %v\n%s", name, err, info)
		}
	}
}
