package parse

import "github.com/gridlens/gridlens/puzzle"

// CastleWall parses a Castle Wall puzzle.
func CastleWall(spec puzzle.Spec) (*puzzle.CastleWall, error) {
	f := newFields(spec)
	towers := cellsOf(f, `".", "#", "o", "@" or a clue such as "o2>", "@0^" or "3v"`, func(token string) (*puzzle.Tower, bool) {
		if token == puzzle.Empty {
			return nil, true
		}
		tone, rest := cutTone(token)
		pointer, ok := pointerOf(rest)
		return &puzzle.Tower{Pointer: pointer, Tone: tone}, ok
	})
	return finish(f, &puzzle.CastleWall{Towers: towers, Optimize: f.optimize()})
}
