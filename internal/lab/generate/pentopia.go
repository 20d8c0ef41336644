package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("pentopia",
		recipe{attempt: pentopia},
		recipe{optimize: true, attempt: pentopiaOptimizer},
	)
}

func pentopia(m *maker) puzzle.Spec { return m.sparePentopia().spec() }

func pentopiaOptimizer(m *maker) puzzle.Spec {
	s := m.sparePentopia()
	s.Optimize = true
	return m.loosen(s, 3)
}

// sparePentopia returns a unique puzzle with no clue to spare.
func (m *maker) sparePentopia() *sketch {
	for {
		s := newSketch("pentopia", 10)
		shaded := puzzle.MapGrid(m.answer(s.spec()).Cells, func(_ puzzle.Cell, token string) bool { return token == puzzle.Shaded })
		for c, here := range shaded.All() {
			arrows, _ := puzzle.NearestShaded(shaded, c)
			token := ""
			for _, d := range puzzle.Directions() {
				if arrows.Has(d) {
					token += d.Symbol()
				}
			}
			if !here && token != "" {
				s.clues.Set(c, token)
			}
		}
		if m.unique(m.thin(s.spec, removable(s.clues)...)) || m.err != nil {
			return s
		}
	}
}
