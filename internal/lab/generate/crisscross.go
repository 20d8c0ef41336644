package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("criss-cross", recipe{attempt: crissCross})
}

func crissCross(m *maker) puzzle.Spec {
	laid, words := m.crossword(10, 18)
	// No print shows the empty rows and columns before the first cell.
	first := puzzle.Cell{Row: laid.Rows, Col: laid.Cols}
	for _, c := range laid.Where(func(token string) bool { return token != puzzle.Empty }) {
		first = puzzle.Cell{Row: min(first.Row, c.Row), Col: min(first.Col, c.Col)}
	}
	letters := puzzle.MapGrid(puzzle.NewGrid(laid.Rows-first.Row, laid.Cols-first.Col, ""), func(c puzzle.Cell, _ string) string {
		if token := laid.At(c.Add(first.Row, first.Col)); token != puzzle.Empty {
			return token
		}
		return puzzle.OffBoard
	})
	return m.thin(func() puzzle.Spec {
		return puzzle.Spec{Genre: "criss-cross", Grid: puzzle.FormatGrid(letters), Words: words}
	}, removable(letters)...)
}
