package parse_test

import (
	"errors"
	"testing"

	"github.com/gridlens/gridlens/parse"
)

func TestMalformedDigitGenres(t *testing.T) {
	const pair = `[[[0,0],[0,1]]]`
	for _, test := range []struct{ genre, fields, want string }{
		{"kakuro", `"grid": ["./46 ."]`, "sums from 1 to 45"},
		{"kakuro", `"grid": ["/3 ."]`, "row 1, column 1: expected"},
		{"kakuro", `"grid": ["# 0"]`, "row 1, column 2: expected"},
		{"kakuro", `"grid": ["3/. . ."]`, "no run going down"},
		{"kakuro", `"grid": ["./3 # ."]`, "no run going right"},
		{"kakuro", `"grid": ["# . . . . . . . . . ."]`, "has 10 cells"},
		{"calcudoku", `"grid": ["1+ 2+", ". ."], "regions": ["a a", "b b"]`, "row 1, column 2: this cage has a clue already"},
		{"calcudoku", `"grid": ["1+-"], "regions": ["a"]`, "expected"},
		{"calcudoku", `"grid": ["*"], "regions": ["a"]`, "expected"},
		{"calcudoku", `"grid": ["."]`, "regions: it is missing"},
		{"futoshiki", `"grid": ["2"]`, "from 1 to 1"},
		{"futoshiki", `"inequalities": [[[0,0],[1,1]]]`, "shares no edge"},
		{"suguru", `"grid": ["3 ."], "regions": ["a a"]`, "too high for a region of 2"},
		{"suguru", `"grid": [". ."], "regions": ["a _"]`, "in no region"},
		{"easy-as-abc", `"top": "A . . ."`, "letters: it is missing"},
		{"easy-as-abc", `"letters": "A-C"`, "list them all"},
		{"easy-as-abc", `"letters": "ABa"`, "A is listed twice"},
		{"easy-as-abc", `"letters": "ABCDE"`, "only 4 cells"},
		{"easy-as-abc", `"letters": "AB", "left": ". C . ."`, "left, row 2"},
		{"sudoku", `"variants": ["consecutive"], "black_dots": ` + pair, "black_dots: it means nothing"},
		{"sudoku", `"variants": ["kropki"], "black_dots": ` + pair + `, "white_dots": ` + pair, "two marks"},
		{"sudoku", `"variants": ["kropki-pairs"], "white_dots": [[[0,0]]]`, "expected 2 cells"},
		{"sudoku", `"variants": ["arrow"], "sum_arrows": [[[0,0]]]`, "at least 2 cells"},
	} {
		wantMalformed(t, test.genre, test.fields, test.want)
	}
}

func TestSplitCellsRefuseDotsAndArrows(t *testing.T) {
	for fields, refused := range map[string]bool{
		`"kropki"]`:      true,
		`"consecutive"]`: true,
		`"kropki-pairs"], "black_dots": [[[0,1],[0,0]]]`: true,
		`"kropki-pairs"], "black_dots": [[[0,1],[0,2]]]`: false,
		`"arrow"], "sum_arrows": [[[0,1],[0,0]]]`:        true,
		`"anti-knight"]`: false,
	} {
		_, err := parseOverSmallBoard("sudoku", sudokuTightFit+", "+fields)
		if refused && !errors.Is(err, parse.ErrUnsupported) || !refused && err != nil {
			t.Errorf("%s: got %v", fields, err)
		}
	}
}
