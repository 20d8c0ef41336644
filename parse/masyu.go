package parse

import "github.com/gridlens/gridlens/puzzle"

// Masyu parses a Masyu puzzle.
func Masyu(spec puzzle.Spec) (*puzzle.Masyu, error) {
	f := newFields(spec)
	pearls := cellsOf(f, `".", "o" or "@"`, func(token string) (*puzzle.Pearl, bool) {
		if token == puzzle.Empty {
			return nil, true
		}
		tone, _ := cutTone(token)
		return &puzzle.Pearl{Tone: tone, Number: puzzle.Unknown}, token == "o" || token == "@"
	})
	return finish(f, &puzzle.Masyu{Pearls: pearls})
}
