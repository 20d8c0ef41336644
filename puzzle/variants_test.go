package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestVariantsOnCellsWithoutAValue(t *testing.T) {
	values := puzzle.NewGrid(1, 4, puzzle.NoClue) // none, 3, none, 2
	row := values.Lanes()[0]
	values.Set(row[1], 3)
	values.Set(row[3], 2)
	for name, test := range map[string]struct {
		variants puzzle.Variants
		holds    bool
	}{
		"they add nothing to a cage": {puzzle.Variants{Cages: []puzzle.Cage{{Cells: row, Value: new(5)}}}, true},
		"they add nothing to a sum":  {puzzle.Variants{XSums: puzzle.Sides[int]{puzzle.Right: {2}}}, true},
		"they start no sum":          {puzzle.Variants{XSums: puzzle.Sides[int]{puzzle.Left: {3}}}, false},
		"they match each other":      {puzzle.Variants{Palindromes: [][]puzzle.Cell{row[:3]}}, true},
		"they match no value":        {puzzle.Variants{Palindromes: [][]puzzle.Cell{row[:2]}}, false},
		"they are not smaller":       {puzzle.Variants{Inequalities: [][]puzzle.Cell{row[:2]}}, false},
		"they are not odd":           {puzzle.Variants{Odd: row[:1]}, false},
		"they are not even":          {puzzle.Variants{Even: row[:1]}, false},
		"they keep neighbours apart": {puzzle.Variants{NonConsecutive: true, XV: true}, true},
	} {
		if broken := test.variants.Check(values); len(broken) == 0 != test.holds || !test.variants.Any() {
			t.Errorf("%s: broken rules %v, Any %t", name, broken, test.variants.Any())
		}
	}
}
