package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("five-cells", recipe{attempt: fiveCells})
}

func fiveCells(m *maker) puzzle.Spec {
	s := newSketch("five-cells", 10)
	regions := m.answer(s.spec()).Regions
	s.writeNumbers(puzzle.MapGrid(s.clues, func(c puzzle.Cell, _ string) int {
		borders := 0
		for _, d := range puzzle.Directions() {
			if regions.At(c.Step(d)) != regions.At(c) {
				borders++
			}
		}
		return borders
	}))
	return m.thin(s.spec, removable(s.clues)...)
}
