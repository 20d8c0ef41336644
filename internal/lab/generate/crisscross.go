package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("criss-cross", recipe{attempt: crissCross})
}

func crissCross(m *maker) puzzle.Spec {
	letters, words := m.crossword(10, 18)
	for _, c := range letters.Where(func(token string) bool { return token == puzzle.Empty }) {
		letters.Set(c, puzzle.OffBoard)
	}
	return m.thin(func() puzzle.Spec {
		return puzzle.Spec{Genre: "criss-cross", Grid: puzzle.FormatGrid(letters), Words: words}
	}, removable(letters)...)
}
