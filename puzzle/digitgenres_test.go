package puzzle_test

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestKakuroRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "kakuro", Grid: []string{"# 4/. #", "./3 . .", "# 3 ."}}
	puzzletest.Breaks(t, spec, filledWith(". . .", ". 1 2", ". 3 9"))
	puzzletest.Breaks(t, spec, filledWith("1 . .", ". 1 2", ". 3 9"), "token")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". 1 2", ". 3 10"), "digit")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". 1 4", ". 3 9"), "sum")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". 2 1", ". 3 9"), "sum")
	puzzletest.Breaks(t, spec, filledWith(". . .", ". 1 2", ". 3 2"), "run-repeat")
	spec.Grid[2] = "# 3 8"
	puzzletest.Breaks(t, spec, filledWith(". . .", ". 1 2", ". 3 9"), "given")
}

func TestCalcudokuRules(t *testing.T) {
	clued := func(clue string) puzzle.Spec {
		return puzzle.Spec{
			Genre: "calcudoku", Grid: []string{". " + clue + " . .", ". . . .", ". . . .", ". . . ."},
			Regions: []string{"a a b b", "b a b b", "b b b b", "b b b b"},
		}
	}
	solution := filledWith("1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1") // The cage holds 1, 2 and 4.
	for _, clue := range []string{"7+", "1-", "8*", "2/", "7", "1", "8", "2", "?", "."} {
		puzzletest.Breaks(t, clued(clue), solution)
	}
	for _, clue := range []string{"8+", "3-", "7*", "16*", "0*", "4/", "1/", "0/", "3", "0"} {
		puzzletest.Breaks(t, clued(clue), solution, "cage")
	}
	puzzletest.Breaks(t, clued("7+"), filledWith("2 1 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"), "lane-repeat")
	puzzletest.Breaks(t, clued("8*"), filledWith("0 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"), "digit")
}

func TestFutoshikiRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "futoshiki", Grid: []string{". . .", ". . .", ". . 2"}, Inequalities: [][]puzzle.Cell{{{Col: 0}, {Col: 1}}}}
	puzzletest.Breaks(t, spec, filledWith("1 2 3", "2 3 1", "3 1 2"))
	puzzletest.Breaks(t, spec, filledWith("2 1 3", "3 2 1", "1 3 2"), "inequality")
	puzzletest.Breaks(t, spec, filledWith("1 2 3", "3 1 2", "2 3 1"), "given")
	puzzletest.Breaks(t, spec, filledWith("1 2 3", "2 3 1", "1 3 2"), "lane-repeat")
	puzzletest.Breaks(t, spec, filledWith("1 2 4", "2 3 1", "3 1 2"), "digit")
}

func TestSuguruRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "suguru", Grid: []string{". . . .", "4 . . ."}, Regions: []string{"a a a b", "a a b b"}}
	puzzletest.Breaks(t, spec, filledWith("1 2 5 2", "4 3 1 3"))
	puzzletest.Breaks(t, spec, filledWith("1 2 5 4", "4 3 1 3"), "digit")
	puzzletest.Breaks(t, spec, filledWith("4 2 5 2", "1 3 1 3"), "given")
	puzzletest.Breaks(t, spec, filledWith("5 2 5 2", "4 3 1 3"), "region-repeat")
	puzzletest.Breaks(t, spec, filledWith("2 1 5 2", "4 3 1 3"), "touching-repeat")
}

func TestEasyAsABCRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "easy-as-abc", Letters: "AB", Grid: []string{". . .", ". . .", ". . B"}, Right: "B . ."}
	puzzletest.Breaks(t, spec, filledWith("A B .", "B . A", ". A B"))
	puzzletest.Breaks(t, spec, filledWith("A B C", "B . A", ". A B"), "first", "token")
	puzzletest.Breaks(t, spec, filledWith("B A .", ". B A", "A . B"), "first")
	puzzletest.Breaks(t, spec, filledWith(". A B", "A B .", "B . A"), "given")
	puzzletest.Breaks(t, spec, filledWith("A B .", ". . A", ". A B"), "once")
	puzzletest.Breaks(t, spec, filledWith("A B .", "B A A", ". A B"), "once")
}

func TestEasyAsABCPrintsItsLetters(t *testing.T) {
	for letters, want := range map[string]string{"abc": "(A-C)", "CAT": "(CAT)"} {
		p := puzzletest.Parse(t, puzzle.Spec{Genre: "easy-as-abc", Letters: letters, Grid: []string{". . .", ". . .", ". . ."}})
		if !slices.ContainsFunc(p.Puzzle.Clues(), func(s puzzle.Shape) bool { return s.Text == want }) {
			t.Errorf("%s is not printed as %s", letters, want)
		}
	}
}

func TestSudokuDotAndArrowRules(t *testing.T) {
	const (
		ones  = `[[0,0],[0,1]], [[1,2],[1,3]], [[2,0],[2,1]], [[3,2],[3,3]]`
		white = `[[0,1],[0,2]], [[0,2],[0,3]], [[1,0],[1,1]], [[2,2],[2,3]], [[3,0],[3,1]], [[3,1],[3,2]], [[1,0],[2,0]], [[1,3],[2,3]]`
		black = `[[0,1],[1,1]], [[0,3],[1,3]], [[2,0],[3,0]], [[2,2],[3,2]]`
	)
	solution := filledWith("1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1")
	for _, test := range []struct{ variant, kept, broken, rule string }{
		{"consecutive", `"white_dots": [` + ones + `,` + white + `]`, `"white_dots": [` + white + `]`, "dot-unmarked"},
		{"kropki", `"white_dots": [` + white + `], "black_dots": [` + ones + `,` + black + `]`, `"white_dots": [` + ones + `,` + white + `]`, "dot-unmarked"},
		{"consecutive-pairs", `"white_dots": [[[0,1],[0,0]]]`, `"white_dots": [[[0,0],[1,0]]]`, "white-dot"},
		{"kropki-pairs", `"black_dots": [[[1,1],[0,1]]]`, `"black_dots": [[[0,1],[0,2]]]`, "black-dot"},
		{"arrow", `"sum_arrows": [[[2,2],[2,1],[1,2],[1,3]]]`, `"sum_arrows": [[[0,0],[0,1],[0,2]]]`, "arrow-sum"},
	} {
		named := `"variants": ["` + test.variant + `"], `
		puzzletest.Breaks(t, smallSudoku(t, named+test.kept), solution)
		puzzletest.Breaks(t, smallSudoku(t, named+test.broken), solution, test.rule)
	}
}

func TestSudokuDistantRepeatRules(t *testing.T) {
	with := func(variant string) puzzle.Spec { return smallSudoku(t, `"variants": ["`+variant+`"]`) }
	plain := filledWith("1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1")
	puzzletest.Breaks(t, with("diagonal"), filledWith("1 2 3 4", "3 4 1 2", "4 3 2 1", "2 1 4 3"))
	puzzletest.Breaks(t, with("diagonal"), plain, "diagonal-repeat")
	puzzletest.Breaks(t, with("anti-knight"), filledWith("1 2 3 4", "4 3 2 1", "3 4 1 2", "2 1 4 3"))
	puzzletest.Breaks(t, with("anti-knight"), plain, "knight-repeat")
	puzzletest.Breaks(t, with("anti-king"), plain, "touching-repeat")
}
