package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// pointerToken returns a number from low to high with an arrow.
func (m *maker) pointerToken(low, high int) string {
	return strconv.Itoa(low+m.IntN(high-low+1)) + puzzle.Direction(m.IntN(4)).Symbol()
}

func (m *maker) toneToken() string { return []string{"o", "@"}[m.IntN(2)] }

func yajilin(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("yajilin", 9), func() string { return m.pointerToken(0, 3) })
}

func castleWall(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("castle-wall", 9), func() string {
		return []string{"o", "o", "o", "@"}[m.IntN(4)] + m.pointerToken(1, 5) // White fits less often.
	})
}

func geradeweg(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("geradeweg", 9), func() string { return strconv.Itoa(1 + m.IntN(5)) })
}

func balanceLoop(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("balance-loop", 8), func() string {
		if m.IntN(3) == 0 {
			return m.toneToken()
		}
		return m.toneToken() + strconv.Itoa(2+m.IntN(6))
	})
}

func regionalLoop(m *maker) puzzle.Spec {
	s := newSketch("regional-loop", 8)
	s.Regions = puzzle.FormatRegions(m.regions(8, 8, 11))
	return m.fromTokens(s, func() string { return "o" })
}

// regionSketch returns a board of bold regions, and a change that gives a cell's region a number up to most.
func (m *maker) regionSketch(genre string, count, most int) (*sketch, func(puzzle.Cell)) {
	s := newSketch(genre, 8)
	regions := m.regions(s.clues.Rows, s.clues.Cols, count)
	s.Regions = puzzle.FormatRegions(regions)
	return s, func(c puzzle.Cell) {
		cells := puzzle.RegionCells(regions)[regions.At(c)-1]
		s.clues.Set(cells[0], strconv.Itoa(1+m.IntN(min(len(cells), most))))
	}
}

func liarLoop(m *maker) puzzle.Spec {
	s, renumber := m.regionSketch("liar-loop", 20, 3)
	m.narrow(s, renumber)
	return m.thin(s.spec, removable(s.clues)...)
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
