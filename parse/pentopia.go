package parse

import (
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Pentopia parses a Pentopia puzzle.
func Pentopia(spec puzzle.Spec) (*puzzle.Pentopia, error) {
	f := newFields(spec)
	arrows := cellsOf(f, `".", "?" or different arrows from ^>v<`, func(token string) (puzzle.Arms, bool) {
		var arms puzzle.Arms
		rest := token
		for _, d := range puzzle.Directions() {
			if before, after, found := strings.Cut(rest, d.Symbol()); found {
				arms, rest = arms|puzzle.ArmsOf(d), before+after
			}
		}
		return arms, rest == "" || token == puzzle.Empty || token == "?"
	})
	clued := puzzle.MapGrid(f.tokens, func(_ puzzle.Cell, token string) bool { return token != puzzle.Empty })
	return finish(f, &puzzle.Pentopia{Arrows: arrows, Clued: clued, Optimize: f.optimize()})
}
