package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("shikaku", recipe{attempt: shikaku})
}

// shikaku lays random rectangles, each at the first cell that is free, and starts again if one would be a single cell.
func shikaku(m *maker) puzzle.Spec {
	const side, longest, largest, tries = 10, 6, 12, 40
	for {
		s, free := newSketch("shikaku", side), puzzle.NewGrid(side, side, true)
		for corner := range free.All() {
			for try := 0; try < tries && free.At(corner); try++ {
				var cells []puzzle.Cell
				for c := range puzzle.NewGrid(1+m.IntN(longest), 1+m.IntN(longest), false).All() {
					cells = append(cells, corner.Add(c.Row, c.Col))
				}
				if len(cells) == 1 || len(cells) > largest || slices.Contains(free.Pick(cells), false) {
					continue
				}
				for _, c := range cells {
					free.Set(c, false)
				}
				s.clues.Set(cells[m.IntN(len(cells))], strconv.Itoa(len(cells)))
			}
		}
		if len(free.Where(func(left bool) bool { return left })) == 0 {
			return s.spec()
		}
	}
}
