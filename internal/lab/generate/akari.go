package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("akari", recipe{attempt: akari})
}

// akari builds walls that look the same upside down, numbers them all, and then rubs out the numbers that it can spare.
func akari(m *maker) puzzle.Spec {
	const side, pairs = 9, 11
	s := newSketch("akari", side)
	for range pairs {
		c := puzzle.Cell{Row: m.IntN(side), Col: m.IntN(side)}
		s.clues.Set(c, puzzle.Shaded)
		s.clues.Set(puzzle.Cell{Row: side - 1 - c.Row, Col: side - 1 - c.Col}, puzzle.Shaded)
	}
	bulbs := m.answer(s.spec()).Cells
	for _, c := range s.clues.Where(func(token string) bool { return token == puzzle.Shaded }) {
		number := strconv.Itoa(countOf(puzzle.BulbToken, bulbs.Pick(bulbs.Neighbours(c))))
		s.clues.Set(c, number)
		s.toggles = append(s.toggles, func(present bool) {
			if s.clues.Set(c, puzzle.Shaded); present {
				s.clues.Set(c, number)
			}
		})
	}
	return m.thinned(s)
}
