package link

import (
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Lettered has the number of letters in decimal, and then sections whose numbers stand for the letters from A.
func Lettered(sections ...Section) Section {
	return Section{
		func(r *reader) {
			r.spec.Letters = capitals[:r.count("number of letters", 1, len(capitals))]
			for _, s := range sections {
				s.read(r)
			}
			letter := func(token string) string {
				n := numberOf(token)
				if n < 1 || n > len(r.spec.Letters) {
					r.decline("a clue that is none of its letters (%s)", token)
					return puzzle.Empty
				}
				return capitals[n-1 : n]
			}
			for i, row := range r.spec.Grid {
				r.spec.Grid[i] = respell(row, letter)
			}
			respellSides(&r.spec, letter)
		},
		func(w *writer) {
			letters := strings.ToUpper(take(&w.spec.Letters))
			if letters == "" || !strings.HasPrefix(capitals, letters) {
				w.refuse("the letters %.30q, which do not run from A", letters)
			}
			number := func(token string) string {
				i := strings.Index(letters, strings.ToUpper(token))
				if i < 0 || len(token) != 1 {
					w.refuse("the clue %.20q", token)
				}
				return strconv.Itoa(i + 1)
			}
			for c, token := range w.grid.All() {
				w.grid.Set(c, respell(token, number))
			}
			respellSides(&w.spec, number)
			w.add(strconv.Itoa(len(letters)) + "/")
			for _, s := range sections {
				s.write(w)
			}
		},
	}
}

// respell converts each token of a row that is not empty.
func respell(row string, convert func(string) string) string {
	tokens := strings.Fields(row)
	for i, token := range tokens {
		if token != puzzle.Empty {
			tokens[i] = convert(token)
		}
	}
	return strings.Join(tokens, " ")
}

func respellSides(spec *puzzle.Spec, convert func(string) string) {
	for _, side := range puzzle.Directions() {
		*spec.Side(side) = respell(*spec.Side(side), convert)
	}
}
