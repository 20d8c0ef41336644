package parse

import "github.com/gridlens/gridlens/puzzle"

// BalanceLoop parses a Balance Loop puzzle.
func BalanceLoop(spec puzzle.Spec) (*puzzle.BalanceLoop, error) {
	f := newFields(spec)
	pearls := cellsOf(f, `".", "o", "@" or a circle with a number from 2 such as "o4"`, func(token string) (*puzzle.Pearl, bool) {
		if token == puzzle.Empty {
			return nil, true
		}
		tone, rest := cutTone(token)
		n, ok := numberOrUnknown(rest, 2)
		return &puzzle.Pearl{Tone: tone, Number: n}, ok && tone != puzzle.Grey
	})
	return finish(f, &puzzle.BalanceLoop{Pearls: pearls, Optimize: f.optimize()})
}
