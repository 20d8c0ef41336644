package puzzle

import (
	"fmt"
	"slices"
)

// Cave is a puzzle of the genre cave.
type Cave struct {
	Numbers  Grid[int]
	Variants Variants // quadruples
}

// Rules implements Puzzle.
func (*Cave) Rules() string {
	return "Shade cells so that the rest, the cave, are all joined by their edges, and every group of shaded cells " +
		"reaches the edge of the board. A number lies in the cave. It counts its own cell and those that it sees " +
		"along its row and column before a shaded cell blocks the view. " +
		"For Quadruples, a cell's value is assumed to be the number that it would hold, and a shaded cell has none."
}

// Blank implements Puzzle.
func (p *Cave) Blank() Answer { return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)} }

// Check implements Puzzle.
func (p *Cave) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	f.oneArea(a.holding(Empty), "these cells are cut off from the rest of the cave")
	for _, wall := range shaded.Areas(isTrue, nil) {
		if !slices.ContainsFunc(wall, func(c Cell) bool { return len(shaded.Neighbours(c)) < 4 }) {
			f.add("enclosed", "these shaded cells do not reach the edge", wall...)
		}
	}
	seen := p.Values(a)
	f.cellsSeen(p.Numbers, seen)
	return append(f, p.Variants.Check(seen)...)
}

// cellsSeen requires each clue to be unshaded, and to see as many cells as it says.
func (f *faults) cellsSeen(clues, seen Grid[int]) {
	for c, want := range clues.All() {
		switch n := seen.At(c); {
		case want == NoClue:
		case n == NoClue:
			f.add("shaded-clue", "this clue is shaded", c)
		case want != Unknown && n != want:
			f.add("number", fmt.Sprintf("this number sees %d cells, not %d", n, want), c)
		}
	}
}

// Values returns the number that each cell of the cave would hold, and NoClue for a shaded cell.
func (*Cave) Values(a Answer) Grid[int] {
	shaded := a.holding(Shaded)
	return MapGrid(shaded, func(c Cell, wall bool) int {
		if wall {
			return NoClue
		}
		seen := 1
		for _, d := range Directions() {
			for n := c.Step(d); shaded.Has(n) && !shaded.At(n); n = n.Step(d) {
				seen++
			}
		}
		return seen
	})
}

// Clues implements Puzzle.
func (p *Cave) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Numbers.Rows, p.Numbers.Cols), DashedLine)
	for i := range shapes {
		shapes[i].Kind = DashedLine // The cave may open on the edge, so it has no frame.
	}
	return p.Variants.around(p.Numbers.Rows, p.Numbers.Cols, append(shapes, drawNumbers(p.Numbers)...))
}

// Draw implements Puzzle.
func (*Cave) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
