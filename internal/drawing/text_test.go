package drawing_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/heading"
	"github.com/gridlens/gridlens/puzzle"
)

func example(t *testing.T, name string) *puzzle.Spec {
	t.Helper()
	spec, err := genre.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return &spec
}

func TestEveryGenreAndVariantIsNamedSoThatItIsReadBack(t *testing.T) {
	var names []string
	for _, g := range genre.All() {
		names = append(names, g.Name)
	}
	for _, v := range genre.Variants() {
		names = append(names, v.Name)
	}
	for _, name := range names {
		spec := example(t, name)
		untitled, _ := drawing.Board(puzzle.Record{Puzzle: spec})
		nicknamed, _ := drawing.Board(puzzle.Record{Puzzle: spec, Title: "Warm-up 1"})
		for _, line := range []string{untitled.Title, nicknamed.Text[0]} {
			if h, _ := heading.ReadLine(line); h.Genre == nil || h.Genre.Name != spec.Genre || !slices.Equal(h.Variants, slices.Sorted(slices.Values(spec.Variants))) {
				t.Errorf("%s is named %q, which reads as %+v", name, line, h)
			}
		}
	}
}

func TestTextIsAddedOnlyWhereThePageLeftItOut(t *testing.T) {
	optimizer := example(t, "slitherlink")
	optimizer.Optimize = true
	g, _ := genre.Find("slitherlink")
	for want, record := range map[string]puzzle.Record{
		"3 Fences|1 point|Author: Test Author|One.|Two.": {Puzzle: example(t, "slitherlink"), Title: "3 Fences", MaxPoints: 1, Author: "Test Author", Rules: "One.\n\nTwo."},
		"Fences (12 points)|":                            {Puzzle: example(t, "slitherlink"), Title: "Fences (12 points)", MaxPoints: 12},
		"Sudoku 4|2.5 points|(Sudoku, Anti-Knight)":      {Puzzle: example(t, "anti-knight"), Title: "Sudoku 4", MaxPoints: 2.5},
		"Slitherlink||Optimization: The most.":           {Puzzle: optimizer, Rules: "Optimization: The most."},
		"Slitherlink||Optimization: " + g.Optimizer:      {Puzzle: optimizer},
	} {
		board, _ := drawing.Board(record)
		if got := strings.Join(append([]string{board.Title, board.Points}, board.Text...), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
