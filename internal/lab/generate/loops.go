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
