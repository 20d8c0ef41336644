package parse

import "github.com/gridlens/gridlens/puzzle"

// Skyscrapers parses a Skyscrapers puzzle. An outside "o" is an empty circle.
func Skyscrapers(spec puzzle.Spec) (*puzzle.Skyscrapers, error) {
	f := newFields(spec)
	f.square()
	p := &puzzle.Skyscrapers{Givens: f.givenDigits(1, f.rows), Optimize: f.optimize()}
	expected, convert := numberClue(1, f.rows)
	p.Seen = sidesOf(f, `"o", `+expected, func(token string) (int, bool) {
		if token == "o" {
			return puzzle.CircledClue, true
		}
		return convert(token)
	})
	return finish(f, p)
}
