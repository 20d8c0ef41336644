package shade

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// TwoArcs requires the marked cells of a ring to lie together, and so the unmarked ones too.
func (s *Search) TwoArcs(cells []puzzle.Cell) {
	ring, place := s.board.Pick(cells), make([]int, s.cells+1)
	for i, v := range ring {
		place[v] = i + 1
	}
	s.thorough = append(s.thorough, func(l cdcl.Lit) bool {
		start := place[l.Var()] - 1
		if start < 0 {
			return true
		}
		s.sat.Charge(len(ring) * stepPrice / 2)
		own, n := colourOf(!l.Negative()), len(ring)
		like := func(i int) cdcl.Lit { return own.at(ring[(start+i)%n]) }
		// Counting round from this cell, the other colour runs at least from first to last.
		first, last := 1, n-1
		for first < n && !s.sat.Holds(like(first).Not()) {
			first++
		}
		if first == n {
			return true
		}
		for !s.sat.Holds(like(last).Not()) {
			last--
		}
		for i := first + 1; i < last; i++ {
			if !s.imply(like(i).Not(), l, like(first).Not(), like(last).Not()) {
				return false
			}
		}
		// Its own colour runs from the first cell that has it after those, round to the last before them.
		from, to := last+1, n+first-1
		for !s.sat.Holds(like(from)) {
			from++
		}
		for !s.sat.Holds(like(to)) {
			to--
		}
		for i := from + 1; i < to; i++ {
			if !s.imply(like(i), like(from), like(to), like(first).Not()) {
				return false
			}
		}
		return true
	})
}
