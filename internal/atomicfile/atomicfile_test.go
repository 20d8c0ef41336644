package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func text(s string) func(*os.File) error {
	return func(out *os.File) error {
		_, err := out.WriteString(s)
		return err
	}
}

func onlyFile(t *testing.T, path string) string {
	t.Helper()
	entries, _ := os.ReadDir(filepath.Dir(path))
	data, err := os.ReadFile(path)
	if err != nil || len(entries) != 1 {
		t.Fatalf("%v, %v", entries, err)
	}
	return string(data)
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "a")
	if err := Write(path, text("old")); err != nil {
		t.Fatal(err)
	}
	err := Write(path, func(out *os.File) error { return errors.Join(text("ne")(out), syscall.ENOSPC) })
	if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) || onlyFile(t, path) != "old" {
		t.Error(err)
	}
}

func TestWhatAKilledWriterLeftIsTakenOver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	if err := errors.Join(os.WriteFile(partial(path), []byte("half of a long file"), 0o666), Write(path, text("new"))); err != nil {
		t.Fatal(err)
	}
	if got := onlyFile(t, path); got != "new" {
		t.Errorf("got %q", got)
	}
}

func TestWritersTakeTurns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	var writers sync.WaitGroup
	for n := range 8 {
		writers.Go(func() {
			if err := Write(path, text(strings.Repeat("abcdefgh"[n:n+1], 1000*(n+1)))); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got := onlyFile(t, path); strings.Trim(got, got[:1]) != "" {
		t.Error("two writers' output is mixed")
	}
}

func TestAPipeIsWrittenAndKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o666); err != nil {
		t.Fatal(err)
	}
	in, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	if err := Write(path, text("through")); err != nil {
		t.Fatal(err)
	}
	if got, _ := io.ReadAll(in); string(got) != "through" {
		t.Errorf("got %q", got)
	}
}
