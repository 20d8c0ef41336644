package parse_test

import "testing"

func TestMalformedGenresOfJoinedCells(t *testing.T) {
	for _, bad := range []struct{ genre, fields, want string }{
		{"nurikabe", `"grid": [". 0"]`, "grid, row 1, column 2: expected"},
		{"nurikabe", `"grid": [". 3"]`, "a number from 1 to 2"},
		{"kurodoko", `"grid": [". .", ". 4"]`, "a number from 1 to 3"},
		{"kurotto", `"grid": ["o2 ."]`, "grid, row 1, column 1: expected"},
		{"hitori", `"grid": ["1 A"]`, "grid, row 1, column 2: expected"},
		{"hitori", `"top": "1 2 3 4"`, "top: it means nothing"},
		{"yin-yang", `"grid": ["o #"]`, "grid, row 1, column 2: expected"},
		{"heyawake", ``, "regions: it is missing"},
		{"heyawake", `"regions": ["a b"]`, "regions: it is 1 by 2"},
		{"heyawake", `"grid": ["0 1"], "regions": ["a a"]`, "has a number already"},
		{"heyawake", `"grid": ["1 . ."], "regions": ["a b a"]`, `region "a" is in more than one piece`},
		{"heyawake", `"grid": [". ."], "regions": ["a _"]`, "in no region"},
	} {
		wantMalformed(t, bad.genre, bad.fields, bad.want)
	}
}

func TestHeyawakeRoomsWithoutANumberMayShareALabel(t *testing.T) {
	if _, err := parseOverSmallBoard("heyawake", `"grid": [". 1 ."], "regions": ["a 1 a"]`); err != nil {
		t.Error(err)
	}
}
