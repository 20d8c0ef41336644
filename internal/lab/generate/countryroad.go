package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("country-road", recipe{attempt: countryRoad})
}

func countryRoad(m *maker) puzzle.Spec {
	s, renumber := m.regionSketch("country-road", 14, 9)
	m.narrow(s, renumber)
	return m.thin(s.spec, removable(s.clues)...)
}
