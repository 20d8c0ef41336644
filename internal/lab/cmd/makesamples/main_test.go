package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestChampionshipHasEveryHeadingAsText(t *testing.T) {
	folder := t.TempDir()
	if err := writeAll("../../../../samples/puzzles", folder); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), "pdftotext", filepath.Join(folder, "championship.pdf"), "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	text := string(out)
	if headings := regexp.MustCompile(`(?m)^\d+ [A-Z][a-z]`).FindAllString(text, -1); len(headings) != 36 {
		t.Errorf("there are %d headings, want 36", len(headings))
	}
	if n := strings.Count(text, "Optimization: "); n != 12 {
		t.Errorf("there are %d optimizers, want 12", n)
	}
	for _, want := range []string{"4 Doppelblock (Killer)\n", "11 Snake (Regions) (Snake)\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("the heading %q is missing", want)
		}
	}
}
