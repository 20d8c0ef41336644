package puzzle

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Cell is a cell, or the lattice point at its top left. Both count from 0. In JSON it is [row, col].
type Cell struct{ Row, Col int }

// Step returns the neighbour in a direction.
func (c Cell) Step(d Direction) Cell {
	return Cell{c.Row + [4]int{-1, 0, 1, 0}[d], c.Col + [4]int{0, 1, 0, -1}[d]}
}

// Add returns the cell at an offset.
func (c Cell) Add(rows, cols int) Cell { return Cell{c.Row + rows, c.Col + cols} }

// Centre returns the middle of the cell.
func (c Cell) Centre() Point { return Point{float64(c.Col) + 0.5, float64(c.Row) + 0.5} }

// Corner returns the top left corner of the cell.
func (c Cell) Corner() Point { return Point{float64(c.Col), float64(c.Row)} }

// String names the cell for people, who count from 1.
func (c Cell) String() string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Col+1) }

// Place says where a cell is, on or around a board of the given size.
func (c Cell) Place(rows, cols int) string {
	switch {
	case c.Row < 0:
		return fmt.Sprintf("above column %d", c.Col+1)
	case c.Row >= rows:
		return fmt.Sprintf("below column %d", c.Col+1)
	case c.Col < 0:
		return fmt.Sprintf("left of row %d", c.Row+1)
	case c.Col >= cols:
		return fmt.Sprintf("right of row %d", c.Row+1)
	}
	return "at " + c.String()
}

// MarshalJSON writes [row, col].
func (c Cell) MarshalJSON() ([]byte, error) { return json.Marshal([2]int{c.Row, c.Col}) }

// UnmarshalJSON reads [row, col].
func (c *Cell) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil || len(pair) != 2 {
		return fmt.Errorf("a cell is written [row, col], not %.40s", data)
	}
	*c = Cell{pair[0], pair[1]}
	return nil
}

// Direction is one of the four ways across a board. As an index of Sides, Up is the top.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// Directions lists the four directions, clockwise from Up.
func Directions() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

var directionNames = []string{"up", "right", "down", "left"}

// Turn returns the direction after some clockwise quarter turns.
func (d Direction) Turn(quarters int) Direction { return Direction((int(d) + quarters) & 3) }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d.Turn(2) }

// Symbol returns the direction as a token writes it: ^ > v <.
func (d Direction) Symbol() string { return "^>v<"[d : d+1] }

func (d Direction) String() string { return directionNames[d] }

// MarshalText writes "up", "right", "down" or "left".
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads "up", "right", "down" or "left".
func (d *Direction) UnmarshalText(text []byte) error {
	i := slices.Index(directionNames, string(text))
	if i < 0 {
		return fmt.Errorf("a direction is up, right, down or left, not %.20q", text)
	}
	*d = Direction(i)
	return nil
}

// Arms is a set of directions: the ways that a line leaves a cell, or the arrows of a cross.
type Arms uint8

// ArmsOf returns the set of the given directions.
func ArmsOf(directions ...Direction) Arms {
	var arms Arms
	for _, d := range directions {
		arms |= 1 << d
	}
	return arms
}

// Has reports whether the direction is in the set.
func (a Arms) Has(d Direction) bool { return a&(1<<d) != 0 }

// Move is a cell with a direction of travel. In JSON it is [row, col, direction].
type Move struct {
	Cell      Cell
	Direction Direction
}

// MarshalJSON writes [row, col, direction].
func (m Move) MarshalJSON() ([]byte, error) {
	return json.Marshal([]any{m.Cell.Row, m.Cell.Col, m.Direction})
}

// UnmarshalJSON reads [row, col, direction].
func (m *Move) UnmarshalJSON(data []byte) error {
	var parts []json.RawMessage
	if json.Unmarshal(data, &parts) != nil || len(parts) != 3 ||
		json.Unmarshal(parts[0], &m.Cell.Row) != nil || json.Unmarshal(parts[1], &m.Cell.Col) != nil {
		return fmt.Errorf("expected [row, col, direction], not %.40s", data)
	}
	return json.Unmarshal(parts[2], &m.Direction)
}

// Point is a position, with Y running down. On a board, one unit is one cell.
type Point struct{ X, Y float64 }

// Add returns the point at an offset.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Toward returns the point that lies the share t of the way to q.
func (p Point) Toward(q Point, t float64) Point {
	return Point{p.X + t*(q.X-p.X), p.Y + t*(q.Y-p.Y)}
}
