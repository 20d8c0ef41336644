package genre_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func emptyGrid(rows, cols int) []string {
	return puzzle.FormatGrid(puzzle.NewGrid(rows, cols, puzzle.Empty))
}

func TestNoneNamesTheCluesThatConflict(t *testing.T) {
	record := genre.Solve(t.Context(), puzzle.Spec{Genre: "sudoku", Grid: []string{"1 . . 1", ". . . .", ". 2 . .", ". . . ."}})
	const want = `[{"kind":"digit","cells":[[0,0]]},{"kind":"digit","cells":[[0,3]]}]`
	if record.Status != puzzle.StatusNone || puzzletest.Text(record.Conflict) != want || record.Solution != nil ||
		!strings.Contains(record.Message, "row 1, column 4") {
		t.Errorf("got %s", puzzletest.Text(record))
	}
}

func TestMultipleGivesTwoSolutionsAndWhereTheyDiffer(t *testing.T) {
	spec := puzzle.Spec{Genre: "sudoku", Grid: []string{". . 3 4", "3 4 1 2", ". . 4 3", "4 3 2 1"}}
	record := genre.Solve(t.Context(), spec)
	if record.Status != puzzle.StatusMultiple || len(record.Alternatives) != 2 || record.Solution != nil ||
		puzzletest.Text(record.Differences) != "[[0,0],[0,1],[2,0],[2,1]]" {
		t.Fatalf("got %s", puzzletest.Text(record))
	}
	for _, solution := range record.Alternatives {
		puzzletest.Breaks(t, spec, solution)
	}
}

func TestATiedOptimumIsMultiple(t *testing.T) {
	record := genre.Solve(t.Context(), puzzle.Spec{Genre: "tapa", Optimize: true, Grid: emptyGrid(2, 2)})
	if record.Status != puzzle.StatusMultiple || record.Objective == nil || *record.Objective != 3 {
		t.Errorf("got %s", puzzletest.Text(record))
	}
}

func TestRefusals(t *testing.T) {
	refuses := func(spec puzzle.Spec, status puzzle.Status, cause string) {
		t.Helper()
		if record := genre.Solve(t.Context(), spec); record.Status != status || !strings.Contains(record.Message, cause) {
			t.Errorf("%s: got %s (%s), want %s with %q", spec.Genre, record.Status, record.Message, status, cause)
		}
	}
	for _, g := range genre.All() {
		spec := exampleOf(t, g.Name)
		row := strings.Fields(spec.Grid[0])
		row[1] = "$$"
		spec.Grid[0] = strings.Join(row, " ")
		refuses(spec, puzzle.StatusError, "grid, row 1, column 2: ")
		for _, spec.Grid = range [][]string{emptyGrid(puzzle.MaxSide+1, 2), emptyGrid(2, puzzle.MaxSide+1)} {
			refuses(spec, puzzle.StatusError, "larger than the limit of 128 by 128")
		}
		spec.Grid = nil
		refuses(spec, puzzle.StatusError, "grid: it is missing")
	}
	for _, name := range []string{"Black Hole", "alphabet-bank", "M-A-Z-E", "spy-sudoku", "Jigsaw Word Find", "orienteering", "domino-bank"} {
		refuses(puzzle.Spec{Genre: name}, puzzle.StatusUnsupported, "are not published")
	}
	board := emptyGrid(4, 4)
	refuses(puzzle.Spec{Genre: "kakurasu", Grid: board}, puzzle.StatusUnsupported, `no genre is called "kakurasu"`)
	refuses(puzzle.Spec{Grid: board}, puzzle.StatusError, "genre: it is missing")
	refuses(puzzle.Spec{Genre: "tapa", Grid: board, Fleet: []int{2}}, puzzle.StatusError, "fleet: it means nothing")
	refuses(puzzle.Spec{Genre: "sudoku", Grid: emptyGrid(puzzle.MaxSide, puzzle.MaxSide)}, puzzle.StatusError, "1 GB of memory")
}

// The file uses every field of format 1. Never edit it: it stands for the files that users have kept.
func TestFormat1OpensWhole(t *testing.T) {
	const path = "testdata/format1.jsonl"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines, opened := slices.Collect(bytes.Lines(data)), readRecords(t, path)
	if len(opened) != len(lines) {
		t.Fatalf("%d of %d records opened", len(opened), len(lines))
	}
	for i, line := range lines {
		var kept puzzle.Record
		var before, after any
		if json.Unmarshal(line, &kept) != nil || json.Unmarshal(line, &before) != nil ||
			json.Unmarshal([]byte(puzzletest.Text(kept)), &after) != nil || !reflect.DeepEqual(before, after) {
			t.Fatalf("line %d comes back as %s", i+1, puzzletest.Text(kept))
		}
		if !reflect.DeepEqual(opened[i].Puzzle, kept.Puzzle) {
			t.Fatalf("line %d opens as %s", i+1, puzzletest.Text(opened[i]))
		}
		record := genre.Solve(t.Context(), *opened[i].Puzzle)
		if record.Status != kept.Status || !reflect.DeepEqual(record.Objective, kept.Objective) {
			t.Errorf("line %d now gives %s", i+1, puzzletest.Text(record))
		}
		if kept.Solution != nil {
			if verdict := genre.Check(t.Context(), puzzle.Attempt{Puzzle: *kept.Puzzle, Solution: kept.Solution}); verdict.Status != puzzle.OutcomeRight {
				t.Errorf("the solution of line %d is now %s", i+1, puzzletest.Text(verdict))
			}
		}
	}
}
