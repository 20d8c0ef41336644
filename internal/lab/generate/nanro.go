package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("nanro",
		recipe{attempt: nanro},
		recipe{variant: "non-consecutive", attempt: nanroNonConsecutive},
	)
}

func nanro(m *maker) puzzle.Spec { return nanroWith(m, newSketch("nanro", 10)) }

func nanroNonConsecutive(m *maker) puzzle.Spec {
	return nanroWith(m, newSketch("nanro", 8, "non-consecutive"))
}

func nanroWith(m *maker, s *sketch) puzzle.Spec {
	side := s.clues.Rows
	s.Regions = puzzle.FormatRegions(m.regions(side, side, side*side/5))
	if a := m.answer(s.spec()); a.Cells.Rows > 0 {
		s.writeNumbers(valuesOf(a.Cells))
	}
	return m.thinned(s)
}
