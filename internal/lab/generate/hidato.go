package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("hidato", recipe{attempt: hidato})
}

// hidato blocks the two ends of a random walk over the whole board, and always gives the first and last numbers.
func hidato(m *maker) puzzle.Spec {
	const side, leastGivens = 8, 21
	s := newSketch("hidato", side)
	walk := m.kingsTour(side)
	s.clues.Set(walk[0], puzzle.OffBoard)
	s.clues.Set(walk[len(walk)-1], puzzle.OffBoard)
	walk = walk[1 : len(walk)-1]
	for i, c := range walk {
		s.clues.Set(c, strconv.Itoa(i+1))
	}
	givens := len(walk)
	for _, i := range m.Perm(len(walk) - 2) {
		if s.clues.Set(walk[i+1], puzzle.Empty); !m.unique(s.spec()) {
			s.clues.Set(walk[i+1], strconv.Itoa(i+2))
		} else if givens--; givens == leastGivens {
			break
		}
	}
	return s.spec()
}

// kingsTour returns a random walk through every cell. It starts from one that snakes along the rows, and
// time and again joins its first cell to a neighbour, which turns the stretch between them round.
func (m *maker) kingsTour(side int) []puzzle.Cell {
	board := puzzle.NewGrid(side, side, false)
	var walk []puzzle.Cell
	for c := range board.All() {
		if c.Row%2 == 1 {
			c.Col = side - 1 - c.Col
		}
		walk = append(walk, c)
	}
	for range 40 * len(walk) {
		if m.IntN(2) == 0 {
			slices.Reverse(walk)
		}
		around := board.Touching(walk[0])
		slices.Reverse(walk[:slices.Index(walk, around[m.IntN(len(around))])])
	}
	return walk
}
