package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

const another = `{"genre":"slitherlink","grid":["3","3"]}`

func TestTheReportNeverTakesAnOutputsName(t *testing.T) {
	f := newFolder(t, "a.json", unique)
	f.must(os.Symlink(".", f.path("here")))
	for _, names := range [][2]string{{"x.png", "x.png"}, {"x.png", "here/./x.png"}, {"out/", "out"}} {
		f.run(exitBadInput, "solve", "a.json", "-o", names[0], "--report", names[1]).says("both name")
	}
	f.run(0, "solve", "a.json", "--report", "a.solved.png").says("Wrote a.json.solved.png")
	f.wantFiles(".", "a.json", "a.json.solved.png", "a.solved.png", "here")
}

func TestALaterSetLeavesAnEarlierOnesOutputs(t *testing.T) {
	f := newFolder(t, "x/a.json", unique, "y/a.json", another)
	f.run(0, "solve", "x", "-o", "out")
	picture, report := f.read("out/a.solved.png"), f.read("out/gridlens-report.html")
	f.run(0, "solve", "y", "-o", "out").says("Wrote out/a.json.solved.png (report: out/gridlens-report-2.html)")
	f.run(0, "solve", "y/a.json", "-o", "out").says("Wrote out/a.json.solved.png")
	if f.read("out/a.solved.png") != picture || f.read("out/gridlens-report.html") != report {
		t.Error("the first set's output was replaced")
	}
	// An input keeps its output when it is edited or moved.
	f.write("x/a.json", another)
	f.run(0, "solve", "x", "-o", "out").says("Wrote out/a.solved.png (report: out/gridlens-report.html)")
	f.must(os.Rename(f.path("x"), f.path("z")))
	f.run(0, "solve", "z/a.json", "-o", "out").says("Wrote out/a.solved.png")
}

func TestAReplacedOutputInTheCurrentFolderIsNamed(t *testing.T) {
	f := newFolder(t, "x/a.json", unique, "y/a.json", another)
	for range 2 {
		if said := f.run(0, "solve", "x/a.json").err; said != "" {
			t.Error(said)
		}
	}
	f.run(0, "solve", "y/a.json").says("Replaced the earlier a.solved.png")
}

func TestAReplacedInputNeverGetsTheOldAnswers(t *testing.T) {
	// The first rendering of page 2 is to read it, and the second is to draw on it.
	for when, wait := range map[string]string{"while it is read": "", "while it is drawn": "[ -e seen ] || { : >seen; exit 0; }; "} {
		t.Run(when, func(t *testing.T) {
			f := newFolder(t)
			old := string(f.fixtureBytes("pages.pdf"))
			f.write("a.pdf", old)
			f.write("new.pdf", strings.Replace(old, "%PDF-1.4", "%PDF-1.5", 1))
			f.onPage2(fmt.Sprintf("(%s[ ! -e new.pdf ] || { touch -r a.pdf new.pdf; cp -p new.pdf a.pdf; rm new.pdf; })", wait))
			args := []string{"solve", "--json", "-j", "1", "--pages", "2", "a.pdf", "-o", "out"}
			statuses := map[bool]string{true: "error", false: "unique error"}[wait == ""]
			f.run(exitBadInput, args...).says("changed while it was being read").records(statuses)
			f.wantFiles("out")
		})
	}
}

func TestAForeignPictureInAFolderIsAnError(t *testing.T) {
	f := newFolder(t, "in/a.jxl", "\xff\x0a\xfa\x7f", "in/notes.txt", "notes")
	f.run(exitBadInput, "solve", "in").says("in/a.jxl: error: gridlens does not read JPEG XL", "1 error, 1 file skipped")
}
