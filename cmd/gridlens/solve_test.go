package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestSolvePrintsTheBoardAndDrawsIt(t *testing.T) {
	f := newFolder(t, "in/-é a.JSON", unique)
	o := f.run(0, "solve", "in/-é a.JSON").says("slitherlink 1×2: unique", "┃ 3   3 ┃", "Solved 1 of 1 puzzle", "Wrote -é a.solved.png")
	if o.err != "" {
		t.Errorf("away from a terminal there is no progress bar, but got %q", o.err)
	}
	f.wantFiles(".", "in/-é a.JSON", "-é a.solved.png")
}

func TestJSONRecords(t *testing.T) {
	f := newFolder(t, "a.jsonl", `{"id":7,"solution":{"lines":["..."]},"puzzle":{"genre":"FENCES","grid":["3 3"]}}`+"\n"+
		multiple+"\n"+none+"\n"+`{"genre":"black hole","grid":["."]}`)
	first := f.run(exitUnsolved, "solve", "--json", "a.jsonl").records("unique multiple none unsupported")[0]
	if string(first.ID) != "7" || first.Source != "a.jsonl" || first.Puzzle.Genre != "slitherlink" || !slices.Equal(first.Solution.Lines, []string{"┌─┐", "└─┘"}) {
		t.Errorf("got %+v", first)
	}
	f.wantFiles(".", "a.jsonl")
}

func TestFlagsFillInAPuzzle(t *testing.T) {
	f := newFolder(t)
	spec := f.pipe(`{"grid":["3 3"]}`, 0, "solve", "--json", "--genre", "Loopy", "--optimize", "-").records("unique")[0].Puzzle
	if spec.Genre != "slitherlink" || !spec.Optimize {
		t.Errorf("got %+v", spec)
	}
	f.pipe(unique, exitUnsolved, "solve", "--json", "--variant", "World Tour", "-").says("world-tour").records("unsupported")
	f.pipe(unique, exitUnsolved, "solve", "--json", "--timeout", "1ns", "-").records("timeout")
}

func TestAZeroReachesTheWorker(t *testing.T) {
	newFolder(t).pipe(`{"genre":"slitherlink","grid":["3 3"],"cages":[{"cells":[[0,0]],"value":0}]}`, exitBadInput,
		"solve", "--json", "-").says(`"value":0`)
}

func TestBadUsage(t *testing.T) {
	f := newFolder(t, "a.png", unique, "b.json", unique)
	f.must(os.Symlink("a.png", f.path("link.png")))
	for args, want := range map[string]string{
		"solve":                         "name a picture",
		"slove b.json":                  "Did you mean",
		"solve -x.png":                  "Put -- before",
		"solve b.json --genre chess":    `no genre is called "chess"`,
		"solve b.json --variant odd":    `no variant is called "odd"`,
		"solve b.json --pages 5-2":      "--pages",
		"solve b.json --jobs -1":        "--jobs",
		"solve b.json -o b.txt":         "must end in",
		"solve b.json a.png -o c.pdf":   "name a folder",
		"solve a.png -o ./a.png":        "never overwritten",
		"solve link.png -o a.png":       "never overwritten",
		"solve b.json --report b.json":  "never overwritten",
		"read b.json -o b.json":         "never overwritten",
		"read b.json --to doc":          "not a format",
		"read b.json --answers":         "--answers needs",
		"read b.json a.png --to svg":    "numbered file",
		"genres Orienteering":           "unsupported: the rules of Orienteering are not published",
		"solve b.json -o b.json/in.png": "cannot write",
	} {
		f.run(exitBadInput, strings.Fields(args)...).says(want)
	}
	f.wantFiles(".", "a.png", "b.json", "link.png")
}

func TestRecordsKeepTheirOrder(t *testing.T) {
	var lines strings.Builder
	const n = 300
	for i := range n {
		fmt.Fprintf(&lines, `{"id":%d,"puzzle":%s}`+"\n", i, unique)
	}
	for i, r := range newFolder(t).pipe(lines.String(), 0, "solve", "--json", "-j", "3", "-").records(strings.Repeat("unique ", n)) {
		if string(r.ID) != fmt.Sprint(i) {
			t.Fatalf("record %d has the id %s", i, r.ID)
		}
	}
}

func TestAFolderIsMirrored(t *testing.T) {
	f := newFolder(t, "set/a.json", unique, "set/a.jsonl", unique, "set/A.txt", unique, "set/deep/er/b.json", unique+unique,
		"set/caf\xe9.json", unique, "set/notes.txt", "[not a puzzle]", "set/.hidden.json", "", "set/old.solved.png", "", "set/empty.png", "")
	f.must(os.Symlink("..", f.path("set/deep/loop")))
	for range 2 { // the second run does not take the first's outputs as inputs
		f.run(exitBadInput, "solve", "set", "-o", "set/out").says("Solved 6 of 6", "1 error, 3 files skipped", "set/empty.png: error: the file is empty")
		f.wantFiles("set/out", "A.solved.png", "a.json.solved.png", "a.jsonl.solved.png", "caf\xe9.solved.png", "deep/er/b.solved.pdf", "gridlens-report.html")
	}
	f.run(0, "solve", "set/deep/er")
	f.wantFiles("er.solved", "b.solved.pdf", "gridlens-report.html")
}

func TestAnOutputNeverTakesAnInputsName(t *testing.T) {
	f := newFolder(t, "a.json", unique, "a.solved.png", unique, "x/a.json", unique, "y/a.json", unique)
	f.run(0, "solve", "a.json", "a.solved.png", "x/a.json", "y/a.json")
	f.wantFiles(".", "a.json", "a.solved.png", "x/a.json", "y/a.json", "a.json.solved.png", "a.solved.solved.png", "a-2.solved.png", "a-3.solved.png")
	if f.read("a.solved.png") != unique {
		t.Error("an input was overwritten")
	}
}

func TestResumingRedoesOnlyWhatIsMissingOrChanged(t *testing.T) {
	f := newFolder(t, "set/kept.json", unique, "set/lost.json", unique, "set/changed.json", unique, "set/spoilt.json", unique)
	f.run(0, "solve", "set", "-o", "out")
	kept, err := os.Stat(f.path("out/kept.solved.png"))
	f.must(err)
	f.must(os.Remove(f.path("out/lost.solved.png")))
	f.write("set/changed.json", `{"genre":"slitherlink","grid":["3","3"]}`)
	f.write("set/spoilt.json", `{"genre":"slitherlink","grid":["x"]}`)

	f.run(exitBadInput, "solve", "set", "-o", "out").says("Solved 3 of 3", "2 kept from the last run")
	f.wantFiles("out", "kept.solved.png", "lost.solved.png", "changed.solved.png", "gridlens-report.html")
	if now, err := os.Stat(f.path("out/kept.solved.png")); err != nil || !os.SameFile(kept, now) {
		t.Error("a finished output was written again")
	}
	if f.read("out/changed.solved.png") == f.read("out/kept.solved.png") {
		t.Error("a changed input was not drawn again")
	}
	if o := f.run(exitBadInput, "solve", "set", "-o", "out", "--optimize"); strings.Contains(o.out, "kept") {
		t.Errorf("results were kept under other options: %s", o.out)
	}
}

func TestALongerTimeoutRetriesWhatWasNotSolved(t *testing.T) {
	f := newFolder(t, "set/a.json", unique)
	f.run(exitUnsolved, "solve", "set", "--timeout", "1ns").says("1 timeout")
	f.run(0, "solve", "set")
	f.run(0, "solve", "set", "--timeout", "1h").says("1 kept")
}

func TestReportPutsDoubtfulFirstAndKeepsNamesAsText(t *testing.T) {
	f := newFolder(t, "set/a<img src=x>.json", `{"title":"<script>x</script>","puzzle":`+unique+`}`, "set/b.json", none)
	f.run(exitUnsolved, "solve", "set", "-o", "out")
	rest := f.read("out/gridlens-report.html")
	if strings.Contains(rest, "<script") || strings.Contains(rest, "<img src=x") {
		t.Error("a name became markup")
	}
	for _, want := range []string{"Solved 1 of 2", "Needs a look (1)", "b.json", "no solution", "Solved (1)", "&lt;script&gt;", " ms", "data:image/jpeg;base64,/9j/", "┃ 3   3 ┃"} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("the report lacks %q, or has it out of order", want)
		}
	}
}
