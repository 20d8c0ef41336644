package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// connected requires the cells whose literal holds, if there are any, to be joined by their edges.
func (m *model) connected(in puzzle.Grid[sat.Lit]) {
	m.lazy(func() {
		areas := in.Areas(m.Value, nil)
		if len(areas) < 2 {
			return
		}
		slices.SortStableFunc(areas, func(a, b []puzzle.Cell) int { return len(b) - len(a) })
		main := m.witness(in.Pick(areas[0]))
		for _, area := range areas[1:] {
			// While this area and the main one are both in use, a cell around this one must be too.
			cut := []sat.Lit{main.Not(), m.witness(in.Pick(area)).Not()}
			for _, c := range area {
				for _, n := range in.Neighbours(c) {
					if !m.Value(in.At(n)) {
						cut = append(cut, in.At(n))
					}
				}
			}
			m.require(cut...)
		}
	})
}

// witness returns a literal that holds if any of the given ones does, at the least cost.
func (m *model) witness(lits []sat.Lit) sat.Lit {
	if slices.ContainsFunc(lits, m.Fixed) {
		return sat.True
	}
	return m.Or(lits...)
}
