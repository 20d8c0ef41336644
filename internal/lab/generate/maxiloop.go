package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("maxi-loop",
		recipe{attempt: maxiLoop},
		recipe{variant: "extra-regions", attempt: maxiLoopExtraRegions},
	)
}

func maxiLoop(m *maker) puzzle.Spec {
	s, renumber := m.regionSketch("maxi-loop", 11, 9)
	m.narrow(s, renumber)
	return s.spec()
}

func maxiLoopExtraRegions(m *maker) puzzle.Spec {
	s, renumber := m.regionSketch("maxi-loop", 8, 9)
	s.Variants = []string{"extra-regions"}
	for _, cells := range m.scatterMarks(valuesOf(s.clues), 4, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
		return atLeastCells(4, m.growCage(start, 4+m.IntN(3), func(_ []puzzle.Cell, c puzzle.Cell) bool { return free(c) }))
	}) {
		s.ExtraRegions = append(s.ExtraRegions, puzzle.Cage{Cells: cells, Value: new(2 + m.IntN(len(cells)-1))})
	}
	m.narrow(s, renumber)
	return s.spec()
}
