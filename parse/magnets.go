package parse

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Magnets parses a Magnets puzzle.
func Magnets(spec puzzle.Spec) (*puzzle.Magnets, error) {
	f := newFields(spec)
	p := &puzzle.Magnets{Optimize: f.optimize()}
	p.Givens = cellsOf(f, `".", "+", "-" or "#"`, func(token string) (string, bool) {
		return token, slices.Contains([]string{puzzle.Empty, puzzle.Shaded, puzzle.Poles()[0], puzzle.Poles()[1]}, token)
	})
	p.Dominoes = f.regions()
	for _, cells := range puzzle.RegionCells(p.Dominoes) {
		if len(cells) > 2 {
			f.failAt("regions", cells[0], "this region has %d cells, so it is not a domino", len(cells))
		}
	}
	expected, convert := numberClue(0, max(f.rows, f.cols))
	p.Counts = sidesOf(f, `pluses and minuses, such as "2/1" or "./3", each `+expected, func(token string) ([2]int, bool) {
		if token == puzzle.Empty {
			return [2]int{puzzle.NoClue, puzzle.NoClue}, true
		}
		first, second, _ := strings.Cut(token, "/")
		pluses, plusOK := convert(first)
		minuses, minusOK := convert(second)
		return [2]int{pluses, minuses}, plusOK && minusOK
	})
	if len(p.Counts[puzzle.Down]) > 0 {
		f.fail("bottom", `a column's clues go under top, such as "2/1", wherever they are printed`)
	}
	if len(p.Counts[puzzle.Right]) > 0 {
		f.fail("right", `a row's clues go under left, such as "2/1", wherever they are printed`)
	}
	return finish(f, p)
}
