package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("norinori", recipe{attempt: norinori})
}

func norinori(m *maker) puzzle.Spec {
	const side, count = 8, 13
	return m.narrowRegions(newSketch("norinori", side), m.regions(side, side, count))
}
