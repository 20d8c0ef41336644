package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("regional-loop", recipe{attempt: regionalLoop})
}

func regionalLoop(m *maker) puzzle.Spec {
	s := newSketch("regional-loop", 8)
	s.Regions = puzzle.FormatRegions(m.regions(8, 8, 11))
	return m.fromTokens(s, func() string { return "o" })
}
