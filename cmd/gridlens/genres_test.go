package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestEveryExampleCanBePastedBack(t *testing.T) {
	names := slices.Concat(genreNames(), variantNames())
	var pasted strings.Builder
	for _, name := range names {
		var text strings.Builder
		root := newRoot()
		root.SetArgs([]string{"genres", name})
		root.SetOut(&text)
		if code := execute(t.Context(), root); code != 0 {
			t.Fatalf("%s: %v", name, code)
		}
		_, example, _ := strings.Cut(text.String(), "\n{")
		pasted.WriteString("{" + example)
	}
	newFolder(t).pipe(pasted.String(), 0, "solve", "--json", "-").records(strings.Repeat("unique ", len(names)))
}

func TestGenresList(t *testing.T) {
	f := newFolder(t)
	f.run(0, "genres").says("slitherlink", "Fences", "world-tour", "Spy Sudoku")
	f.run(0, "genres", "fences").says("Slitherlink (slitherlink)", "Optimizer: ")
	var list struct {
		Genres, Variants []struct{ Name, Rules string }
		Declined         []string
	}
	f.must(json.Unmarshal([]byte(f.run(0, "genres", "--json").out), &list))
	if len(list.Genres) != len(genreNames()) || list.Genres[0].Rules == "" || len(list.Variants) != 25 || len(list.Declined) != 7 {
		t.Errorf("got %+v", list)
	}
}

func TestVersionManualAndCompletion(t *testing.T) {
	f := newFolder(t)
	f.run(0, "--version").says("gridlens version " + version)
	f.run(0, "__complete", "solve", "--genre", "").says("star-battle\n")
	f.run(0, "manual", "man")
	if page := f.read("man/gridlens-solve.1"); !strings.Contains(page, "--password") {
		t.Error(page)
	}
}
