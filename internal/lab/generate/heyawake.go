package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() { add("heyawake", recipe{attempt: heyawake}) }

func heyawake(m *maker) puzzle.Spec {
	s := newSketch("heyawake", 8)
	regions := m.heyawakeRooms(s.clues.Rows)
	rooms := puzzle.RegionCells(regions)
	s.Regions = puzzle.FormatRegions(regions)
	m.narrow(s, func(c puzzle.Cell) {
		room := rooms[regions.At(c)-1]
		s.clues.Set(room[0], strconv.Itoa(m.IntN((len(room)+1)/2+1)))
	})
	return m.thin(s.spec, removable(s.clues)...)
}

// heyawakeRooms covers a square with rectangles, each as near to a random size as there is room for.
func (m *maker) heyawakeRooms(side int) puzzle.Regions {
	regions, count := puzzle.NewGrid(side, side, 0), 0
	for corner := range regions.All() {
		if regions.At(corner) != 0 {
			continue
		}
		count++
		height := min(1+m.IntN(3), side-corner.Row)
		width := max(1+m.IntN(3), 3-height)
		for c := corner; c.Col < min(corner.Col+width, side) && regions.At(c) == 0; c.Col++ {
			for down := range height {
				regions.Set(c.Add(down, 0), count)
			}
		}
	}
	return regions
}
