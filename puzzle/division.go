package puzzle

import "fmt"

// undivided is the blank answer of a genre that divides its board: one region over all of it.
func undivided(board Regions) Answer { return Answer{Regions: board.Clone()} }

// division requires regions that cover exactly the board, each in one piece, and returns the pieces.
func (f *faults) division(board, regions Regions) [][]Cell {
	for c, on := range board.All() {
		if on != 0 && regions.At(c) <= 0 {
			f.add("cover", "this cell is in no region", c)
		} else if on == 0 && regions.At(c) != 0 {
			f.add("cover", "this cell is not part of the board", c)
		}
	}
	pieces := regions.Areas(func(n int) bool { return n > 0 }, func(a, b Cell) bool { return regions.At(a) == regions.At(b) })
	seen := map[int]bool{}
	for _, cells := range pieces {
		if seen[regions.At(cells[0])] {
			f.add("connected", "these cells are cut off from the rest of their region", cells...)
		}
		seen[regions.At(cells[0])] = true
	}
	return pieces
}

// fiveEach requires every region to have five cells.
func (f *faults) fiveEach(pieces [][]Cell) {
	for _, cells := range pieces {
		if len(cells) != 5 {
			f.add("size", fmt.Sprintf("this region has %d cells, not 5", len(cells)), cells...)
		}
	}
}

// twins reports neighbours that lie in different regions and yet have the same value.
func (f *faults) twins(rule, message string, regions Regions, values Grid[int]) {
	for _, pair := range regions.NeighbourPairs() {
		if a, b := pair[0], pair[1]; regions.At(a) != regions.At(b) && values.At(a) != NoClue && values.At(a) == values.At(b) {
			f.add(rule, message, a, b)
		}
	}
}

// PieceValues gives each cell the value of its piece, and NoClue if it is in none.
func PieceValues(rows, cols int, pieces [][]Cell, value func([]Cell) int) Grid[int] {
	values := NewGrid(rows, cols, NoClue)
	for _, cells := range pieces {
		n := value(cells)
		for _, c := range cells {
			values.Set(c, n)
		}
	}
	return values
}

// filledRectangle returns the size of the rectangle that the cells fill, and false if they fill none.
func filledRectangle(cells []Cell) (height, width int, ok bool) {
	if len(cells) == 0 {
		return 0, 0, false
	}
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low, high = Cell{min(low.Row, c.Row), min(low.Col, c.Col)}, Cell{max(high.Row, c.Row), max(high.Col, c.Col)}
	}
	height, width = high.Row-low.Row+1, high.Col-low.Col+1
	return height, width, height*width == len(cells)
}
