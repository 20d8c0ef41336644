package parse

import "github.com/gridlens/gridlens/puzzle"

// YinYang parses a Yin-Yang puzzle.
func YinYang(spec puzzle.Spec) (*puzzle.YinYang, error) {
	f := newFields(spec)
	givens := cellsOf(f, `".", "o" or "@"`, func(token string) (string, bool) {
		return token, token == puzzle.Empty || token == puzzle.WhiteStone || token == puzzle.BlackStone
	})
	return finish(f, &puzzle.YinYang{Givens: givens})
}
