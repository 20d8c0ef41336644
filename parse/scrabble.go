package parse

import "github.com/gridlens/gridlens/puzzle"

// Scrabble parses a Scrabble puzzle.
func Scrabble(spec puzzle.Spec) (*puzzle.Scrabble, error) {
	f := newFields(spec)
	p := &puzzle.Scrabble{
		Givens: f.letters(puzzle.Empty, "?", puzzle.Unused, puzzle.Shaded, puzzle.OffBoard),
		Words:  f.words(2, puzzle.MaxSide),
	}
	if len(p.Words) == 1 {
		f.fail("words", "each word must cross another, so there must be two or more")
	}
	return finish(f, p)
}
