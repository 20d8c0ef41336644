package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

// The tests run this binary as the command, which in turn runs it as its workers.
func TestMain(m *testing.M) {
	if os.Getenv("GRIDLENS_TEST_AS_COMMAND") != "" {
		main()
	}
	os.Exit(m.Run())
}

const (
	unique   = `{"genre":"slitherlink","grid":["3 3"]}`
	multiple = `{"genre":"slitherlink","grid":[". ."]}`
	none     = `{"genre":"slitherlink","grid":["0 3"]}`
)

// folder is a user's current folder.
type folder struct {
	*testing.T
	dir string
	env []string
}

// newFolder takes names and contents in turn.
func newFolder(t *testing.T, files ...string) *folder {
	t.Parallel()
	f := &folder{T: t, dir: t.TempDir()}
	for file := range slices.Chunk(files, 2) {
		f.write(file[0], file[1])
	}
	return f
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f *folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *folder) write(name, content string) {
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	f.must(os.WriteFile(f.path(name), []byte(content), 0o777))
}

func (f *folder) read(name string) string {
	f.Helper()
	data, err := os.ReadFile(f.path(name))
	f.must(err)
	return string(data)
}

// wantFiles checks all that a subfolder holds, apart from the journals.
func (f *folder) wantFiles(under string, want ...string) {
	f.Helper()
	var got []string
	f.must(fs.WalkDir(os.DirFS(f.path(under)), ".", func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && !strings.Contains(path, ".gridlens/") {
			got = append(got, path)
		}
		return err
	}))
	if slices.Sort(want); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
		f.Errorf("%s holds %q, want %q", under, got, want)
	}
}

func (f *folder) command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	f.must(err)
	cmd := exec.CommandContext(f.Context(), self, args...)
	cmd.Dir, cmd.Env = f.dir, slices.Concat(os.Environ(), f.env, []string{"GRIDLENS_TEST_AS_COMMAND=1"})
	return cmd
}

type outcome struct {
	*testing.T
	out, err string
}

func (f *folder) run(code exitCode, args ...string) outcome {
	f.Helper()
	return f.pipe("", code, args...)
}

func (f *folder) pipe(stdin string, code exitCode, args ...string) outcome {
	f.Helper()
	var stdout, stderr bytes.Buffer
	cmd := f.command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != int(code) || strings.Contains(stdout.String()+stderr.String(), "goroutine ") {
		f.Fatalf("%q: %v, want exit code %d\n%s%s", args, err, code, &stdout, &stderr)
	}
	return outcome{f.T, stdout.String(), stderr.String()}
}

func (o outcome) says(want ...string) outcome {
	o.Helper()
	for _, text := range want {
		if !strings.Contains(o.out+o.err, text) {
			o.Errorf("no %q in:\n%s%s", text, o.out, o.err)
		}
	}
	return o
}

// records checks the statuses of the JSON lines, and returns them.
func (o outcome) records(statuses string) []puzzle.Record {
	o.Helper()
	var records []puzzle.Record
	var got []string
	for line := range strings.Lines(o.out) {
		var record puzzle.Record
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			o.Fatalf("%q: %v", line, err)
		}
		records, got = append(records, record), append(got, string(record.Status))
	}
	if !slices.Equal(got, strings.Fields(statuses)) {
		o.Fatalf("got %v, want %s\n%s", got, statuses, o.out)
	}
	return records
}
