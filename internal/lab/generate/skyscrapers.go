package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("skyscrapers",
		recipe{attempt: skyscrapers(8, false)},
		recipe{optimize: true, attempt: skyscrapers(8, true)},
	)
}

func skyscrapers(size int, optimize bool) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		spec := puzzle.Spec{Genre: "skyscrapers", Grid: puzzle.FormatGrid(puzzle.NewGrid(size, size, puzzle.Empty))}
		heights := m.answer(spec).Cells
		values := valuesOf(heights)
		var circled []bool
		outside := addOutsideClues(&spec, size, size, func(lane []puzzle.Cell) string {
			if circled = append(circled, optimize && m.IntN(5) == 0); circled[len(circled)-1] {
				return "o"
			}
			return strconv.Itoa(puzzle.BuildingsSeen(values.Pick(lane)))
		}, puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left)
		var numbers []toggle
		for i, clue := range outside {
			if !circled[i] {
				numbers = append(numbers, clue)
			}
		}
		current, givens := withGrid(&spec, heights), removable(heights)
		m.thin(current, givens...)
		if optimize {
			return m.leaveToOptimizer(current, slices.Concat(givens, numbers)...)
		}
		return m.thin(current, numbers...)
	}
}
