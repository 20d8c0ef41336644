package puzzle

import (
	"iter"
	"slices"
)

// Grid is a rectangle of values. Copies share their values; the zero Grid has no cells.
type Grid[T any] struct {
	Rows, Cols int
	values     []T
}

// NewGrid returns a grid with the same value in every cell.
func NewGrid[T any](rows, cols int, fill T) Grid[T] {
	return Grid[T]{rows, cols, slices.Repeat([]T{fill}, rows*cols)}
}

// MapGrid returns a grid of the same size with each value converted.
func MapGrid[T, U any](g Grid[T], convert func(Cell, T) U) Grid[U] {
	values := make([]U, 0, len(g.values))
	for c, v := range g.All() {
		values = append(values, convert(c, v))
	}
	return Grid[U]{g.Rows, g.Cols, values}
}

// Has reports whether the cell lies in the rectangle.
func (g Grid[T]) Has(c Cell) bool {
	return uint(c.Row) < uint(g.Rows) && uint(c.Col) < uint(g.Cols)
}

// At returns a cell's value, or the zero value for a cell outside the rectangle.
func (g Grid[T]) At(c Cell) (value T) {
	if g.Has(c) {
		value = g.values[c.Row*g.Cols+c.Col]
	}
	return value
}

// Set stores a value. The cell must lie in the rectangle.
func (g Grid[T]) Set(c Cell, value T) {
	g.values[c.Row*g.Cols : (c.Row+1)*g.Cols : (c.Row+1)*g.Cols][c.Col] = value
}

// Clone returns a grid with its own values.
func (g Grid[T]) Clone() Grid[T] { return Grid[T]{g.Rows, g.Cols, slices.Clone(g.values)} }

// All visits the cells in reading order.
func (g Grid[T]) All() iter.Seq2[Cell, T] {
	return func(yield func(Cell, T) bool) {
		for r := range g.Rows {
			for c := range g.Cols {
				if !yield(Cell{r, c}, g.values[r*g.Cols+c]) {
					return
				}
			}
		}
	}
}

// Pick returns the values of some cells.
func (g Grid[T]) Pick(cells []Cell) []T {
	values := make([]T, len(cells))
	for i, c := range cells {
		values[i] = g.At(c)
	}
	return values
}

// Where returns the cells whose value passes the test, in reading order.
func (g Grid[T]) Where(test func(T) bool) []Cell {
	var cells []Cell
	for c, v := range g.All() {
		if test(v) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Ray returns the cells beyond a cell in one direction, nearest first, up to the edge.
func (g Grid[T]) Ray(from Cell, d Direction) []Cell {
	var cells []Cell
	for c := from.Step(d); g.Has(c); c = c.Step(d) {
		cells = append(cells, c)
	}
	return cells
}

// Lanes returns every row and then every column.
func (g Grid[T]) Lanes() [][]Cell {
	var lanes [][]Cell
	for r := range g.Rows {
		lanes = append(lanes, g.Ray(Cell{r, -1}, Right))
	}
	for c := range g.Cols {
		lanes = append(lanes, g.Ray(Cell{-1, c}, Down))
	}
	return lanes
}

// Neighbours returns the cells that share an edge with a cell.
func (g Grid[T]) Neighbours(c Cell) []Cell {
	cells := make([]Cell, 0, 4)
	for _, d := range Directions() {
		if n := c.Step(d); g.Has(n) {
			cells = append(cells, n)
		}
	}
	return cells
}

// Touching returns the cells that share an edge or a corner with a cell.
func (g Grid[T]) Touching(c Cell) []Cell {
	cells := make([]Cell, 0, 8)
	for i := range 9 {
		if n := c.Add(i/3-1, i%3-1); n != c && g.Has(n) {
			cells = append(cells, n)
		}
	}
	return cells
}

// Areas splits the cells that pass the test into groups joined by their edges.
// If joined is not nil, it says which neighbours count as joined.
func (g Grid[T]) Areas(test func(T) bool, joined func(a, b Cell) bool) [][]Cell {
	seen := NewGrid(g.Rows, g.Cols, false)
	var areas [][]Cell
	for start, v := range g.All() {
		if seen.At(start) || !test(v) {
			continue
		}
		seen.Set(start, true)
		area := []Cell{start}
		for i := 0; i < len(area); i++ {
			for _, d := range Directions() {
				n := area[i].Step(d)
				if g.Has(n) && !seen.At(n) && test(g.At(n)) && (joined == nil || joined(area[i], n)) {
					seen.Set(n, true)
					area = append(area, n)
				}
			}
		}
		areas = append(areas, area)
	}
	return areas
}

// Regions gives each cell the number of its region, from 1. It is 0 off the board.
type Regions = Grid[int]

// RegionCells lists each region's cells in reading order. Region n is at index n-1.
func RegionCells(regions Regions) [][]Cell {
	var cells [][]Cell
	for c, n := range regions.All() {
		for len(cells) < n {
			cells = append(cells, nil)
		}
		if n > 0 {
			cells[n-1] = append(cells[n-1], c)
		}
	}
	return cells
}

// Sides holds the clues outside a board, indexed by Direction. A side without clues is nil.
type Sides[T any] [4][]T

// Outside is the place of a clue outside the board.
type Outside struct {
	Cell Cell   // where the clue stands
	Lane []Cell // its row or column, nearest cell first
}

// All visits every place on the sides that have clues, for a board of the given size.
func (s Sides[T]) All(rows, cols int) iter.Seq2[Outside, T] {
	return func(yield func(Outside, T) bool) {
		board := Grid[T]{Rows: rows, Cols: cols}
		for _, side := range Directions() {
			for i, clue := range s[side] {
				at := [4]Cell{{-1, i}, {i, cols}, {rows, i}, {i, -1}}[side]
				if !yield(Outside{at, board.Ray(at, side.Opposite())}, clue) {
					return
				}
			}
		}
	}
}
