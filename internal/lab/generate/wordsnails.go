package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("word-snails",
		recipe{attempt: func(m *maker) puzzle.Spec { return wordSnails(m, 3, false) }},
		recipe{optimize: true, attempt: func(m *maker) puzzle.Spec { return wordSnails(m, 3, true) }},
	)
}

// wordSnails makes a square of snails, each 3 by 3.
func wordSnails(m *maker, across int, optimize bool) puzzle.Spec {
	const side = 3
	clues := puzzle.NewGrid(side*across, side*across, puzzle.Empty)
	base := puzzle.Spec{Genre: "word-snails", Optimize: optimize, Words: sortWords(m.words(5, 7)[:across*across])}
	for c := range puzzle.NewGrid(across, across, false).All() {
		base.Snails = append(base.Snails, spiral(puzzle.Cell{Row: c.Row * side, Col: c.Col * side}, side))
	}
	spec := func() puzzle.Spec {
		base.Grid = puzzle.FormatGrid(clues)
		return base
	}
	for c, token := range m.answer(spec()).Cells.All() {
		if token == puzzle.Empty {
			token = puzzle.Unused
		}
		clues.Set(c, token)
	}
	toggles := removable(clues)
	if optimize {
		// A few clues stay, or the search for the optimum grows too long for a contest.
		toggles = m.allBut(8, toggles)
	}
	made := m.thin(spec, toggles...)
	if base.Optimize = false; optimize && m.unique(spec()) {
		return wordSnails(m, across, optimize)
	}
	return made
}

// spiral returns the cells of a square, clockwise and inward from its top left corner.
func spiral(corner puzzle.Cell, side int) []puzzle.Cell {
	square := puzzle.NewGrid(side, side, false)
	cells, d := []puzzle.Cell{{}}, puzzle.Right
	for len(cells) < side*side {
		if next := cells[len(cells)-1].Step(d); square.Has(next) && !slices.Contains(cells, next) {
			cells = append(cells, next)
		} else {
			d = d.Turn(1)
		}
	}
	return puzzle.Polyomino(cells).At(corner)
}
