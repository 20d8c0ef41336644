package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("liar-loop", recipe{attempt: liarLoop})
}

func liarLoop(m *maker) puzzle.Spec {
	s, renumber := m.regionSketch("liar-loop", 20, 3)
	m.narrow(s, renumber)
	return m.thin(s.spec, removable(s.clues)...)
}
