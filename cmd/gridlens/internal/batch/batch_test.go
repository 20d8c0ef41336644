package batch

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// Whole runs are tested through the command, in cmd/gridlens.
func TestMain(m *testing.M) {
	ServeIfWorker()
	os.Exit(m.Run())
}

func solveOn(t *testing.T, w *worker, limit time.Duration) error {
	rep, err := w.call(t.Context(), request{Puzzle: []byte(`{"genre":"slitherlink","grid":["3 3"]}`)}, limit)
	if err == nil && rep.Results[0].Record.Status != puzzle.StatusUnique {
		t.Errorf("got %+v", rep)
	}
	return err
}

func TestAHungWorkerIsReplaced(t *testing.T) {
	var w worker
	defer w.stop()
	if err := solveOn(t, &w, 0); err != nil {
		t.Fatal(err)
	}
	hung := w.cmd.Process.Pid
	if err := syscall.Kill(hung, syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	if _, err := syscall.Wait4(hung, nil, syscall.WUNTRACED, nil); err != nil {
		t.Fatal(err)
	}
	if err := solveOn(t, &w, 50*time.Millisecond); err == nil || !strings.Contains(err.Error(), "longer than the limit") {
		t.Errorf("got %v", err)
	}
	if syscall.Kill(hung, 0) == nil {
		t.Error("the hung worker lives on")
	}
	if err := solveOn(t, &w, 0); err != nil {
		t.Error(err)
	}
}

func TestAWorkerThatDiedIdleCostsNothing(t *testing.T) {
	var w worker
	defer w.stop()
	for range 2 {
		if err := solveOn(t, &w, 0); err != nil {
			t.Fatal(err)
		}
		if err := w.cmd.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		_, _ = w.cmd.Process.Wait()
	}
}

func TestCrashCauseLeavesOutTheStack(t *testing.T) {
	var stderr firstLines
	for _, text := range []string{"noise\nterminate called\n  what():  Open", "CV: (-215)\nSIGABRT: abort\n", strings.Repeat("goroutine 1\n", 1000)} {
		_, _ = stderr.Write([]byte(text))
	}
	if got := stderr.cause(); got != "what():  OpenCV: (-215)" {
		t.Errorf("got %q", got)
	}
}

func TestJournalSurvivesACutOffLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal")
	j := openJournal(path, "key")
	j.add(note{Part: 1})
	j.add(note{Output: "drawn"})
	j.add(note{Part: 2})
	if _, err := j.file.WriteString(`{"Part":3`); err != nil {
		t.Fatal(err)
	}
	j.close()
	j = openJournal(path, "key")
	if j.output != "" {
		t.Error("an output from before the last part counts as up to date")
	}
	j.add(note{Part: 4})
	j.close()
	j = openJournal(path, "key")
	defer j.close()
	for part, want := range map[int]bool{1: true, 2: true, 3: false, 4: true} {
		if _, ok := j.recall(part, 0, ""); ok != want {
			t.Errorf("part %d: %v", part, ok)
		}
	}
}

func TestPages(t *testing.T) {
	for text, want := range map[string][]int{"2-5,9": {2, 3, 4, 5, 9}, "9-, 1,1": {1, 9, 10}, "11": nil} {
		if pages, err := ParsePages(text); err != nil || !slices.Equal(pages.of(10), want) {
			t.Errorf("%q: %v, %v", text, pages, err)
		}
	}
	for _, text := range []string{"", "0", "3-2", "1,,2", "a", "1-2-3", "-4"} {
		if _, err := ParsePages(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func TestOutputNames(t *testing.T) {
	t.Chdir(t.TempDir())
	n := newNamer(Destination{Folder: "out"}, nil)
	for _, c := range []struct {
		name   string
		format source.Format
		want   string
	}{
		{"a.JPEG", source.JPEG, "a.solved.JPEG"},
		{"a.heic", source.HEIC, "a.solved.jpg"},
		{"a.jpg", source.JPEG, "a.jpg.solved.jpg"},
		{"a.jpg", source.PDF, "a.solved.pdf"},
		{strings.Repeat("é", 125) + ".gif", source.GIF, strings.Repeat("é", 118) + ".solved.png"},
	} {
		if got := n.output(Input{Name: c.name}, "", extensionsFor(&source.File{Format: c.format})); got != "out/"+c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func FuzzPagesAndJournal(f *testing.F) {
	f.Add("2-5,9-")
	f.Add(`{"Key":"key"}` + "\n" + `{"Part":1,"Results":[{}]}` + "\n")
	f.Fuzz(func(t *testing.T, text string) {
		if pages, err := ParsePages(text); err == nil && len(pages) == 0 {
			t.Error("a choice of pages that means all")
		}
		j := journal{parts: map[int]note{}}
		if keep := j.load(strings.NewReader(text), "key"); keep > 0 && text[keep-1] != '\n' {
			t.Error("part of a line is kept")
		}
	})
}
