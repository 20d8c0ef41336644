package generate

import "github.com/gridlens/gridlens/puzzle"

func init() { add("futoshiki", recipe{attempt: futoshiki(7)}) }

func futoshiki(size int) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		spec := newSketch("futoshiki", size).spec()
		digits := m.answer(spec).Cells
		values := valuesOf(digits)
		for _, pair := range values.NeighbourPairs() {
			if values.At(pair[0]) > values.At(pair[1]) {
				pair[0], pair[1] = pair[1], pair[0]
			}
			if m.IntN(5) < 2 {
				spec.Inequalities = append(spec.Inequalities, pair[:])
			}
		}
		current := withGrid(&spec, digits)
		m.thin(current, removable(digits)...)
		return m.thin(current, removableItems(&spec.Inequalities)...)
	}
}
