package parse_test

import "testing"

// malformedShading gives fields to lay over an empty board of 4 by 4, and part of the error that they cause.
var malformedShading = []struct{ genre, fields, want string }{
	{"tapa", `"grid": [". 9"]`, "grid, row 1, column 2: expected"},
	{"tapa", `"grid": [". 4,3"]`, "grid, row 1, column 2: expected"},
	{"tapa", `"grid": ["?,?,?,?,?"]`, "grid, row 1, column 1: expected"},
	{"tapa", `"grid": ["0,1"]`, "grid, row 1, column 1: expected"},
	{"tapa", `"grid": ["1,"]`, "grid, row 1, column 1: expected"},
	{"cave", `"grid": [". .", ". 4"]`, "grid, row 2, column 2: expected"},
	{"cave", `"grid": ["0"]`, "a number from 1"},
	{"snake", `"grid": [". 2"]`, `needs the variant "regions"`},
	{"snake", `"grid": [". @."]`, "grid, row 1, column 2: expected"},
	{"snake", `"top": "1 2 5 ."`, "top, column 3: expected"},
	{"snake", `"left": "1"`, "left: it has 1 clues"},
	{"snake", `"variants": ["regions"]`, "regions: it is missing"},
	{"snake", `"grid": [". ."], "regions": ["a b"]`, "regions: it means nothing"},
	{"snake", `"variants": ["regions"], "grid": ["_ ."], "regions": ["_ a"]`, "grid, row 1, column 1: expected"},
	{"choco-banana", `"grid": [". 3"]`, "grid, row 1, column 2: expected"},
	{"choco-banana", `"even": [[0,0]]`, "even: it means nothing"},
	{"nanro", `"grid": [". 0"], "regions": ["a b"]`, "grid, row 1, column 2: expected"},
	{"nanro", `"grid": [". . ."], "regions": ["a b a"]`, "regions, row 1, column 3"},
	{"battleships", `"fleet": []`, "fleet: it is missing"},
	{"battleships", `"fleet": [2, 5]`, "fleet: ship 2: expected a length from 1 to 4"},
	{"battleships", `"fleet": [-1]`, "fleet: ship 1: expected a length"},
	{"battleships", `"fleet": [4, 4, 4, 4, 1]`, "its ships have 17 cells"},
	{"battleships", `"fleet": [1], "grid": [". ^>"]`, "grid, row 1, column 2: expected"},
	{"star-battle", `"grid": ["."], "regions": ["a"]`, "stars: expected"},
	{"star-battle", `"grid": [". ."], "regions": ["a b"], "stars": 1`, "must be square"},
}

func TestMalformedShadingGenres(t *testing.T) {
	for _, bad := range malformedShading {
		wantMalformed(t, bad.genre, bad.fields, bad.want)
	}
}
