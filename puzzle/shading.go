package puzzle

import "fmt"

// markedCells tells which cells of the answer hold the genre's one mark, and reports any other token.
func (f *faults) markedCells(a Answer, mark string) Grid[bool] {
	for c, token := range a.Cells.All() {
		if token != mark && token != Empty {
			f.add("token", fmt.Sprintf("expected %q or %q, not %.20q", mark, Empty, token), c)
		}
	}
	return a.holding(mark)
}

// shadingValues returns 1 for each shaded cell and 0 for any other.
func (a Answer) shadingValues() Grid[int] {
	return MapGrid(a.Cells, func(_ Cell, token string) int {
		if token == Shaded {
			return 1
		}
		return 0
	})
}

// leadingRun counts the cells with a value from the first on, without a gap.
func leadingRun(g Grid[bool], cells []Cell, value bool) int {
	n := 0
	for n < len(cells) && g.At(cells[n]) == value {
		n++
	}
	return n
}

// shadedCounts requires each number outside the board to count the shaded cells of its lane.
func (f *faults) shadedCounts(shaded Grid[bool], sides Sides[int]) {
	for place, want := range sides.All(shaded.Rows, shaded.Cols) {
		if n := countTrue(shaded, place.Lane); want >= 0 && n != want {
			f.add("lane-count", fmt.Sprintf("this row or column has %d shaded cells, not %d", n, want), place.Lane...)
		}
	}
}

// drawTinted shades the answer's cells lightly, for genres whose shading may cover a clue.
func drawTinted(a Answer) []Shape {
	shapes := drawEach(a, Shaded, Fill)
	for i := range shapes {
		shapes[i].Tone = Grey
	}
	return shapes
}
