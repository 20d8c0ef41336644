package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("binairo", recipe{attempt: binairo})
}

func binairo(m *maker) puzzle.Spec {
	s := newSketch("binairo", 8)
	if a := m.answer(s.spec()); m.err == nil {
		s.clues = a.Cells
	}
	return m.thin(s.spec, removable(s.clues)...)
}
