package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("simple-loop", recipe{attempt: simpleLoop})
}

// simpleLoop blocks two cells at a time, one of each colour of a chessboard, since a loop passes as many of either.
func simpleLoop(m *maker) puzzle.Spec {
	const side, mostBlocked = 8, 12
	for {
		s := newSketch("simple-loop", side)
		m.narrow(s, func(c puzzle.Cell) {
			row := m.IntN(side)
			s.clues.Set(c, puzzle.Shaded)
			s.clues.Set(puzzle.Cell{Row: row, Col: 2*m.IntN(side/2) + (row+c.Row+c.Col+1)%2}, puzzle.Shaded)
		})
		if len(removable(s.clues)) <= mostBlocked {
			return s.spec()
		}
	}
}
