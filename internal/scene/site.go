package scene

import "github.com/gridlens/gridlens/puzzle"

// Site is a cell, an edge or a lattice point, as a row and a column in halves of a cell from the board's top left corner.
type Site [2]int

// In returns the site of a cell.
func In(c puzzle.Cell) Site { return Site{2*c.Row + 1, 2*c.Col + 1} }

// Side returns the site of one side of a cell.
func Side(c puzzle.Cell, d puzzle.Direction) Site { return Between(c, c.Step(d)) }

// Between returns the site of the edge between two neighbours.
func Between(a, b puzzle.Cell) Site { return Site{a.Row + b.Row + 1, a.Col + b.Col + 1} }

// Corner returns the site of a cell's top left corner.
func Corner(c puzzle.Cell) Site { return Site{2 * c.Row, 2 * c.Col} }

// Cell returns the cell that the site is, or of which it is the right side, the bottom side or the top left corner.
func (s Site) Cell() puzzle.Cell {
	if s.IsEdge() {
		return puzzle.Cell{Row: (s[0] - 1) >> 1, Col: (s[1] - 1) >> 1}
	}
	return puzzle.Cell{Row: s[0] >> 1, Col: s[1] >> 1}
}

// IsEdge reports whether the site lies between two cells.
func (s Site) IsEdge() bool { return (s[0]+s[1])&1 == 1 }

// Across returns the way over an edge from its Cell: right or down.
func (s Site) Across() puzzle.Direction { return puzzle.Down - puzzle.Direction(s[0]&1) }

// Point returns the site's middle, in cells.
func (s Site) Point() puzzle.Point { return puzzle.Point{X: float64(s[1]) / 2, Y: float64(s[0]) / 2} }
