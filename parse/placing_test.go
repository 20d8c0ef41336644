package parse_test

import "testing"

func TestMalformedPlacingGenres(t *testing.T) {
	for _, bad := range []struct{ genre, fields, want string }{
		{"nonogram", `"top": "1 2,2 1 1"`, "top, column 2: expected"},
		{"nonogram", `"left": "1 1 1,0 1"`, "left, row 3: expected"},
		{"nonogram", `"left": "1, 1 1 1"`, "left, row 1: expected"},
		{"nonogram", `"right": "1 1 1 1"`, `right: the runs of the rows go in "left"`},
		{"nonogram", `"bottom": "1 1 1 1"`, `bottom: the runs of the columns go in "top"`},
		{"tents", `"grid": [". ^"]`, "grid, row 1, column 2: expected"},
		{"tents", `"top": "1 1 1 5"`, "top, column 4: expected"},
		{"akari", `"grid": [". 5"]`, "grid, row 1, column 2: expected"},
		{"akari", `"mines": 2`, "mines: it means nothing"},
		{"minesweeper", `"grid": [". 9"]`, "grid, row 1, column 2: expected"},
		{"minesweeper", `"mines": 17`, "mines: expected"},
		{"minesweeper", `"mines": -1`, "mines: expected"},
		{"binairo", `"grid": [". 2", ". ."]`, "grid, row 1, column 2: expected"},
		{"binairo", `"grid": [". . .", ". . ."]`, "even number"},
		{"binairo", `"grid": [". ."]`, "even number"},
		{"norinori", `"grid": [". ."]`, "regions: it is missing"},
		{"lits", `"grid": [". ."], "regions": ["a _"]`, "in no region"},
	} {
		wantMalformed(t, bad.genre, bad.fields, bad.want)
	}
}
