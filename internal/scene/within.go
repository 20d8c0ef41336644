package scene

import "github.com/gridlens/gridlens/puzzle"

// Within returns the scene of another rectangle of the same lattice, all of whose cells are on the board.
func (s *Scene) Within(first, last puzzle.Cell) *Scene {
	other := New(last.Row-first.Row+1, last.Col-first.Col+1)
	other.Odds, other.Room, other.Blurred, other.Loose, other.Worked = s.Odds, s.Room, s.Blurred, s.Loose, s.Worked
	other.Favoured = s.Favoured
	for _, m := range s.Marks {
		other.Set(Site{m.Site[0] - 2*first.Row, m.Site[1] - 2*first.Col}, m.Family, m.Odds)
	}
	for c := range other.Cells(0) {
		other.Set(In(c), Place, Sure(Yes))
	}
	for _, spot := range s.Spots {
		spot.Centre = spot.Centre.Add(-float64(first.Col), -float64(first.Row))
		other.Spots = append(other.Spots, spot)
	}
	for row := 0; row <= other.Rows && len(s.Mesh.Points) > 0; row++ {
		points := make([]puzzle.Point, other.Cols+1)
		for col := range points {
			points[col] = s.Mesh.Place(first.Add(row, col).Corner())
		}
		other.Mesh.Points = append(other.Mesh.Points, points)
	}
	return other
}

// Bounds returns the top left and bottom right of the rectangle around some cells.
func Bounds(cells []puzzle.Cell) (first, last puzzle.Cell) {
	first, last = cells[0], cells[0]
	for _, c := range cells {
		first = puzzle.Cell{Row: min(first.Row, c.Row), Col: min(first.Col, c.Col)}
		last = puzzle.Cell{Row: max(last.Row, c.Row), Col: max(last.Col, c.Col)}
	}
	return first, last
}
