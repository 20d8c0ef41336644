package shade

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// Some requires at least one of some cells to be marked.
func (s *Search) Some(cells []puzzle.Cell) {
	s.unless = s.unless[:0]
	for _, c := range cells {
		s.unless = append(s.unless, s.marked(c))
	}
	s.sat.Add(s.unless...)
}

// Exactly requires n of some cells to be marked. It is best called after Scattered,
// and is not for a search with patches, whose variables must follow those of the cells.
func (s *Search) Exactly(n int, cells []puzzle.Cell) {
	const mostClauses = 400_000 // roughly, for all counts together
	s.counting += min(n, len(cells)) * len(cells)
	switch {
	case n > len(cells):
		s.sat.Add()
	case n == 0:
		for _, c := range cells {
			s.sat.Add(s.marked(c).Not())
		}
	case s.counting > mostClauses:
		s.tooLarge = true
	default:
		for _, c := range cells {
			s.sat.Prefer(s.board.At(c), float64(n)/float64(len(cells)))
		}
		s.sat.Add(atLeast(s.count(slices.Clone(cells), n), n))
	}
}

// count returns literals that say that at least 0, 1, 2 ... of some cells are marked, and allows no more than most.
// It adds up compact halves, because the rules bound what a block can hold, and the search can then learn those bounds.
func (s *Search) count(cells []puzzle.Cell, most int) []cdcl.Lit {
	if len(cells) == 1 {
		return []cdcl.Lit{out(none), s.marked(cells[0])}
	}
	byCol := func(a, b puzzle.Cell) int {
		return puzzle.Cell{Row: a.Col, Col: a.Row}.Compare(puzzle.Cell{Row: b.Col, Col: b.Row})
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	if slices.MaxFunc(cells, byCol).Col-slices.MinFunc(cells, byCol).Col > cells[len(cells)-1].Row-cells[0].Row {
		slices.SortFunc(cells, byCol)
	}
	if s.apart && len(cells) == 2 && (cells[0].Step(puzzle.Right) == cells[1] || cells[0].Step(puzzle.Down) == cells[1]) {
		most = 1
	}
	half := max((len(cells)+1)/4*2, 1)
	a, b := s.count(cells[:half], most), s.count(cells[half:], most)
	sum := []cdcl.Lit{out(none)}
	for range min(len(a)+len(b)-2, most) {
		sum = append(sum, s.sat.NewLit())
	}
	for i := range a {
		for j := range b[:min(len(b), most+2-i)] {
			s.sat.Add(a[i].Not(), b[j].Not(), atLeast(sum, i+j))
			s.sat.Add(atLeast(a, i+1), atLeast(b, j+1), atLeast(sum, i+j+1).Not())
		}
	}
	return sum
}

// atLeast returns the literal that says a count has reached n.
func atLeast(count []cdcl.Lit, n int) cdcl.Lit {
	if n < len(count) {
		return count[n]
	}
	return in(none)
}
