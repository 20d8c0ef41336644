package link

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// signCipher has "g" where the upper or left cell is the smaller, and "h" where the other is.
var signCipher = Cipher{
	'i',
	func(r *reader) string {
		for _, sign := range []string{"g", "h"} {
			if r.skip(sign) {
				return sign
			}
		}
		if strings.ContainsAny(r.rest[:1], base36[:16]+"-.") {
			r.decline("a circled difference between two cells")
		}
		r.fail("it makes no sense from %.20q on", r.rest)
		return puzzle.Empty
	},
	func(sign string) string { return sign },
}

// edgePairs lists the two cells of each inner edge, in puzz.link's order.
func edgePairs(rows, cols int) (pairs [][2]puzzle.Cell) {
	edges := innerEdges(rows, cols)
	for _, edge := range slices.Concat(edges[:]...) {
		pairs = append(pairs, [2]puzzle.Cell{edge.Cell, edge.Cell.Step(edge.Direction)})
	}
	return pairs
}

// Signs is one inequality sign or none for each inner edge.
var Signs = Section{
	func(r *reader) {
		pairs := edgePairs(r.rows, r.cols)
		for i, sign := range r.sequence(len(pairs), signCipher) {
			if sign == "h" {
				slices.Reverse(pairs[i][:])
			}
			if sign != puzzle.Empty {
				r.spec.Inequalities = append(r.spec.Inequalities, pairs[i][:])
			}
		}
	},
	func(w *writer) {
		given, rising := take(&w.spec.Inequalities), map[[2]puzzle.Cell]bool{}
		for _, pair := range given {
			if len(pair) == 2 {
				rising[[2]puzzle.Cell(pair)] = true
			}
		}
		var signs []string
		placed := 0
		for _, pair := range edgePairs(w.grid.Rows, w.grid.Cols) {
			switch {
			case rising[pair]:
				signs, placed = append(signs, "g"), placed+1
			case rising[[2]puzzle.Cell{pair[1], pair[0]}]:
				signs, placed = append(signs, "h"), placed+1
			default:
				signs = append(signs, puzzle.Empty)
			}
		}
		if placed != len(given) {
			w.fail("inequalities: each must be on an edge of its own between two cells")
		}
		w.sequence(signs, signCipher)
	},
}
