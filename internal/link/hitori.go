package link

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// HitoriNumbers has a digit of base 36 for each cell, or two after a minus sign. Empty cells are not run together.
var HitoriNumbers = Section{
	func(r *reader) {
		tokens := make([]string, r.rows*r.cols)
		for i := range tokens {
			switch {
			case r.skip("."):
				tokens[i] = puzzle.Empty
			case r.skip("@"), r.skip("%"):
				tokens[i] = unknown
			case r.skip("-"):
				tokens[i] = strconv.Itoa(r.digits(2, 36))
			default:
				tokens[i] = strconv.Itoa(r.digits(1, 36))
			}
		}
		r.setCells(tokens)
	},
	func(w *writer) {
		for _, token := range w.takeCells(func(token string) bool { return numberOf(token) != puzzle.NoClue && numberOf(token) < 36*36 }) {
			switch n := numberOf(token); {
			case n == puzzle.NoClue:
				w.add(".")
			case n == puzzle.Unknown:
				w.add("@")
			case n < 36:
				w.add(base36[n : n+1])
			default:
				w.add("-" + strconv.FormatInt(int64(n), 36))
			}
		}
	},
}
