package parse_test

import (
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMalformedDivisionsAndPentopia(t *testing.T) {
	for _, c := range []struct{ genre, row, want string }{
		{"five-cells", ". 5", "grid, row 1, column 2"},
		{"five-cells", "_ _", "no cell is part of the board"},
		{"pentominous", ". A", "grid, row 1, column 2"},
		{"pentominous", "FI .", "grid, row 1, column 1"},
		{"square-jam", ". 0", "grid, row 1, column 2"},
		{"square-jam", "2 .", "a number from 1 to 1"},
		{"fillomino", ". 3", "a number from 1 to 2"},
		{"fillomino", "_ 1", "grid, row 1, column 1"},
		{"pentopia", ". ^^", "grid, row 1, column 2"},
		{"pentopia", "2> .", "grid, row 1, column 1"},
	} {
		_, err := genre.Parse(puzzle.Spec{Genre: c.genre, Grid: []string{c.row}})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q: got the error %v, want one with %q", c.genre, c.row, err, c.want)
		}
	}
}
