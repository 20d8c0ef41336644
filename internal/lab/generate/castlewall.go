package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("castle-wall",
		recipe{attempt: castleWall},
		recipe{optimize: true, attempt: loosened(castleWall)},
	)
}

func castleWall(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("castle-wall", 9), func() string {
		return []string{"o", "o", "o", "@"}[m.IntN(4)] + m.pointerToken(1, 5) // White fits less often.
	})
}
