package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("scrabble", recipe{attempt: scrabble})
}

func scrabble(m *maker) puzzle.Spec {
	letters, words := m.crossword(9, 11)
	return m.thin(func() puzzle.Spec {
		return puzzle.Spec{Genre: "scrabble", Grid: puzzle.FormatGrid(letters), Words: words}
	}, m.allBut(3, removable(letters))...)
}
