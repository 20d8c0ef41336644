package main

import (
	"bytes"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// printed returns the clean board of a genre's or a variant's example.
func (f *folder) printed(name, title string) overlay.Board {
	spec, err := genre.Example(name)
	f.must(err)
	p, err := genre.Parse(spec)
	f.must(err)
	return overlay.Board{Title: title, Clues: p.Puzzle.Clues()}
}

func (f *folder) writeBooklet(name string, boards ...overlay.Board) {
	var file bytes.Buffer
	f.must(overlay.PDF(f.Context(), &file, boards, false))
	f.write(name, file.String())
}

func (f *folder) poppler(args ...string) outcome {
	cmd := exec.CommandContext(f.Context(), args[0], args[1:]...)
	cmd.Dir = f.dir
	out, err := cmd.Output()
	f.must(err)
	return outcome{T: f.T, out: string(out)}
}

func TestAReprintIsSolvedAgainWithNoFlags(t *testing.T) {
	f := newFolder(t)
	board := f.printed("anti-knight", "Warm-up 1")
	board.Points, board.Text = "12 points", []string{"Author: Test Author"}
	f.writeBooklet("round.pdf", board)
	flags := []string{"round.pdf", "--genre", "sudoku", "--variant", "anti-knight"}
	want := f.run(0, append([]string{"solve", "--json"}, flags...)...).records("unique")[0]
	f.run(0, append([]string{"read", "-o", "reprint.pdf"}, flags...)...)
	got := f.run(0, "solve", "--json", "reprint.pdf").records("unique")[0]
	if got.Title != "Warm-up 1" || got.MaxPoints != 12 || got.Author != "Test Author" || !reflect.DeepEqual(got.Puzzle, want.Puzzle) || !reflect.DeepEqual(got.Solution, want.Solution) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBoardsThatAreNotReadAreRedrawnOrPictured(t *testing.T) {
	const unchecked = "No solver has checked"
	f := newFolder(t)
	f.writeBooklet("round.pdf", f.printed("heyawake", "Aqre 1"), f.printed("masyu", "Sudoku 2"))
	if links := f.run(exitUnsolved, "read", "round.pdf", "--to", "penpa").says("Aqre 1: unsupported", unchecked).out; strings.Count(links, "#m=solve") != 2 {
		t.Errorf("got the links %s", links)
	}
	f.run(exitUnsolved, "read", "round.pdf", "-o", "reprint.pdf")
	f.poppler("pdftotext", "reprint.pdf", "-").says("Aqre 1", unchecked, "Sudoku 2", "could not be read")
	if list := f.poppler("pdfimages", "-list", "reprint.pdf").out; strings.Count(list, "jpeg") != 1 {
		t.Errorf("the reprint has the pictures %s", list)
	}
	f.run(0, "read", "round.pdf", "--as-drawn", "-o", "out/board.svg").says(unchecked)
	f.wantFiles("out", "board-1.svg", "board-2.svg")
	outcome{T: t, out: f.read("out/board-1.svg")}.says("<title>Aqre 1</title>", "solver")
}

func TestAsDrawnNeedsAFormatWithoutAGenre(t *testing.T) {
	f := newFolder(t, "one.json", unique)
	f.run(0, "read", "--as-drawn", "one.json").says("penpa-edit")
	for _, flags := range [][]string{{"--json"}, {"--to", "puzzlink"}, {"-o", "out.json"}} {
		f.run(exitBadInput, append([]string{"read", "--as-drawn", "one.json"}, flags...)...).says("--as-drawn needs")
	}
}

func TestSieveDropsOnlyCoversAndSolvedCopies(t *testing.T) {
	board := func(title string, page, size int, status puzzle.Status, points float64) gridlens.Result {
		record := puzzle.Record{Source: "round.pdf", Title: title, Page: page, Status: status, MaxPoints: points}
		return gridlens.Result{Record: record, Mesh: paint.Placement{Cell: 1}.Mesh(size, size)}
	}
	art, first := board("art", 1, 5, puzzle.StatusUnsupported, 0), board("first", 2, 6, puzzle.StatusRead, 10)
	elsewhere := first
	elsewhere.Record.Source = "other.pdf"
	for want, results := range map[string][]gridlens.Result{
		"first filled":    {art, first, board("copy", 2, 6, puzzle.StatusAnswered, 0), board("filled", 3, 7, puzzle.StatusAnswered, 0)},
		"art":             {art},
		"art first":       {art, elsewhere},
		"art plain":       {art, board("plain", 2, 6, puzzle.StatusRead, 0)},
		"art other first": {art, board("other", 1, 5, puzzle.StatusUnsupported, 0), first},
		"Aqre first":      {board("Aqre", 1, 5, puzzle.StatusUnsupported, 0), first},
	} {
		var kept []string
		dropped := 0
		s := sieve{
			keep: func(r gridlens.Result) error { kept = append(kept, r.Record.Title); return nil },
			drop: func(gridlens.Result, string) { dropped++ },
		}
		for _, result := range results {
			_ = s.add(result)
		}
		if _ = s.flush(); !slices.Equal(kept, strings.Fields(want)) || len(kept)+dropped != len(results) {
			t.Errorf("kept %q and dropped %d, want %q", kept, dropped, want)
		}
	}
}
