package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("doppelblock",
		recipe{attempt: doppelblock(8, false)},
		recipe{variant: "killer", attempt: doppelblock(8, true)},
	)
}

func doppelblock(size int, killer bool) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		spec := puzzle.Spec{Genre: "doppelblock", Grid: puzzle.FormatGrid(puzzle.NewGrid(size, size, puzzle.Empty))}
		cells := m.answer(spec).Cells
		values := valuesOf(cells)
		sums := addOutsideClues(&spec, size, size, func(lane []puzzle.Cell) string {
			return strconv.Itoa(puzzle.SumBetweenBlocks(values.Pick(lane)))
		}, puzzle.Up, puzzle.Left)
		if killer {
			spec.Variants = []string{"killer"}
			m.addCages(&spec, values, size*size/5)
		}
		for c, token := range cells.All() {
			if token == puzzle.Shaded {
				cells.Set(c, puzzle.Empty)
			}
		}
		current := withGrid(&spec, cells)
		m.thin(current, removable(cells)...)
		return m.thin(current, slices.Concat(sums, removableItems(&spec.Cages))...)
	}
}
