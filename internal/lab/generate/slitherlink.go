package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("slitherlink",
		recipe{attempt: slitherlink},
		recipe{optimize: true, attempt: loosened(slitherlink)},
	)
}

func slitherlink(m *maker) puzzle.Spec {
	clues := puzzle.NewGrid(8, 8, puzzle.Empty)
	spec := func() puzzle.Spec { return puzzle.Spec{Genre: "slitherlink", Grid: puzzle.FormatGrid(clues)} }
	lines := m.answer(spec()).Lines
	for c := range clues.All() {
		sides := 0
		for i, d := range []puzzle.Direction{puzzle.Right, puzzle.Down, puzzle.Up, puzzle.Left} {
			if lines.At(c.Add(i/2, i/2)).Has(d) {
				sides++
			}
		}
		clues.Set(c, strconv.Itoa(sides))
	}
	return m.thin(spec, removable(clues)...)
}
