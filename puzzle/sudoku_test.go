package puzzle_test

import (
	"encoding/json"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func filledWith(rows ...string) puzzle.Solution { return puzzle.Solution{Grid: rows} }

// smallSudoku is an empty board of 4 by 4 with further fields, given as JSON.
func smallSudoku(t *testing.T, fields string) puzzle.Spec {
	t.Helper()
	spec := puzzle.Spec{Genre: "sudoku", Grid: []string{". . . .", ". . . .", ". . . .", ". . . ."}}
	if err := json.Unmarshal([]byte("{"+fields+"}"), &spec); err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestSudokuRules(t *testing.T) {
	spec := smallSudoku(t, "")
	puzzletest.Breaks(t, spec, filledWith("1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"))
	for _, stray := range []string{".", "5", "0", "01", "+1", "1/2", "#"} {
		puzzletest.Breaks(t, spec, filledWith(stray+" 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"), "digit")
	}
	puzzletest.Breaks(t, spec, filledWith("2 1 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"), "lane-repeat")
	puzzletest.Breaks(t, spec, filledWith("1 2 3 4", "2 3 4 1", "3 4 1 2", "4 1 2 3"), "region-repeat")
	spec.Grid[0] = "2 . . ."
	puzzletest.Breaks(t, spec, filledWith("1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"), "given")
}

func TestSudokuVariantRules(t *testing.T) {
	const everyV = `[[0,1],[0,2]], [[1,1],[1,2]], [[2,1],[2,2]], [[3,1],[3,2]], [[1,0],[2,0]], [[1,1],[2,1]], [[1,2],[2,2]], [[1,3],[2,3]]`
	solution := filledWith("1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1")
	for _, test := range []struct{ variant, kept, broken, rule string }{
		{"killer", `"cages": [{"cells": [[0,0],[1,0]], "value": 4}]`, `"cages": [{"cells": [[0,0],[1,0]], "value": 5}]`, "cage-sum"},
		{"killer", `"cages": [{"cells": [[0,1],[0,2]]}]`, `"cages": [{"cells": [[0,2],[0,1],[0,0],[1,0]]}]`, "cage-repeat"},
		{"x-sums", `"left": "1 8 3 10", "bottom": "10 8 6 ?"`, `"right": "9 . . ."`, "x-sum"},
		{"palindrome", `"palindromes": [[[1,1],[1,2],[2,2]]]`, `"palindromes": [[[0,0],[0,1],[1,1]]]`, "palindrome"},
		{"quadruples", `"quadruples": [{"at": [2,2], "digits": [1,1,4]}]`, `"quadruples": [{"at": [1,1], "digits": [1,1]}]`, "quadruple"},
		{"inequality", `"inequalities": [[[0,0],[0,1]]]`, `"inequalities": [[[0,1],[0,0]]]`, "inequality"},
		{"thermo", `"thermometers": [[[0,0],[0,1],[1,1]]]`, `"thermometers": [[[0,0],[1,1],[2,2]]]`, "thermo"},
		{"xv", `"v": [` + everyV + `]`, `"v": [` + everyV + `], "x": [[[0,0],[0,1]]]`, "xv"},
		{"xv", `"v": [` + everyV + `]`, `"v": [[[0,1],[0,2]]]`, "xv-unmarked"},
		{"even-odd", `"even": [[0,1]], "odd": [[0,0]]`, `"even": [[0,0]]`, "even-odd"},
		{"even-odd", `"odd": [[0,2]]`, `"odd": [[0,1]]`, "even-odd"},
		{"clone", `"clones": [[[0,0],[0,1]], [[1,3],[1,2]]]`, `"clones": [[[0,0],[0,1]], [[2,0],[2,1]]]`, "clone"},
		{"extra-regions", `"extra_regions": [{"cells": [[0,1],[0,2],[1,1],[1,2]]}]`, `"extra_regions": [{"cells": [[1,1],[1,2],[2,1],[2,2]]}]`, "extra-region"},
	} {
		named := `"variants": ["` + test.variant + `"], `
		puzzletest.Breaks(t, smallSudoku(t, named+test.kept), solution)
		puzzletest.Breaks(t, smallSudoku(t, named+test.broken), solution, test.rule)
	}
	puzzletest.Breaks(t, smallSudoku(t, `"variants": ["non-consecutive"]`), solution, "consecutive")
}

func TestSudokuTightFitRules(t *testing.T) {
	spec := smallSudoku(t, `"variants": ["tight-fit", "killer"], "split": [[0,0],[1,2],[2,1],[3,3]], "cages": [{"cells": [[0,0],[0,1]], "value": 6}]`)
	rest := []string{"4 5 1/2 3", "3 1/4 5 2", "5 2 3 1/4"}
	under := func(first string) puzzle.Solution { return filledWith(append([]string{first}, rest...)...) }
	puzzletest.Breaks(t, spec, under("1/2 3 4 5"))
	puzzletest.Breaks(t, spec, under("2/1 3 4 5"))
	puzzletest.Breaks(t, spec, under("1 3 4 5"), "cage-sum", "digit")
	puzzletest.Breaks(t, spec, under("1/1 3 4 5"), "cage-repeat", "cage-sum", "lane-repeat", "region-repeat")
	spec.Grid[0] = "2/. . . ."
	puzzletest.Breaks(t, spec, under("1/2 3 4 5"), "given")
}
