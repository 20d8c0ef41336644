package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("masyu", recipe{attempt: masyu})
}

// masyu keeps the circles that the puzzle could spare, as a magazine does.
func masyu(m *maker) puzzle.Spec {
	s := newSketch("masyu", 8)
	m.narrow(s, func(c puzzle.Cell) { s.clues.Set(c, m.toneToken()) })
	return s.spec()
}
