package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("yajilin", recipe{attempt: yajilin})
}

func yajilin(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("yajilin", 9), func() string { return m.pointerToken(0, 3) })
}
