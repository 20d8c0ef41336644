package link

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Sparse is one token or none for each cell, for a token that few cells hold. A code stands for one
// cell and up to 17 empty ones after it: from "0" if that cell holds the token, and from "i" if not.
func Sparse(token string) Section {
	const span = 18
	return Section{
		func(r *reader) {
			tokens := slices.Repeat([]string{puzzle.Empty}, r.rows*r.cols)
			for i := 0; i < len(tokens) && r.more(); {
				code := r.digits(1, 2*span)
				if code < span {
					tokens[i] = token
				}
				i += 1 + code%span
			}
			r.setCells(tokens)
		},
		func(w *writer) {
			for tokens := w.takeCells(func(t string) bool { return t == token }); len(tokens) > 0; {
				run := 0
				for run+1 < min(span, len(tokens)) && tokens[run+1] == puzzle.Empty {
					run++
				}
				code := run
				if tokens[0] == puzzle.Empty {
					code += span
				}
				w.add(base36[code : code+1])
				tokens = tokens[run+1:]
			}
		},
	}
}

// AkariWalls are written as Slitherlink's clues are, with the question mark for a wall without a number.
var AkariWalls = Section{
	func(r *reader) {
		SlitherlinkClues.read(r)
		for i, row := range r.spec.Grid {
			r.spec.Grid[i] = strings.ReplaceAll(row, unknown, puzzle.Shaded)
		}
	},
	func(w *writer) {
		for _, c := range w.grid.Where(func(token string) bool { return token == puzzle.Shaded }) {
			w.grid.Set(c, unknown)
		}
		SlitherlinkClues.write(w)
	},
}
