package puzzle

import (
	"fmt"
	"slices"
)

// ChocoBanana is a puzzle of the genre choco-banana.
type ChocoBanana struct {
	Numbers  Grid[int]
	Variants Variants // even-odd
}

// Rules implements Puzzle.
func (*ChocoBanana) Rules() string {
	return "Shade cells so that every group of shaded cells, joined by their edges, is a rectangle, and no group " +
		"of unshaded cells is one. A number may be shaded or not, and gives the size of its group. " +
		"For Even/Odd, a cell's value is assumed to be that size."
}

// Blank implements Puzzle.
func (p *ChocoBanana) Blank() Answer {
	return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)}
}

// Check implements Puzzle.
func (p *ChocoBanana) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	for _, group := range p.groups(shaded) {
		for _, c := range group {
			if want := p.Numbers.At(c); want >= 0 && want != len(group) {
				f.add("number", fmt.Sprintf("this number's group has %d cells, not %d", len(group), want), c)
			}
		}
		switch _, _, rectangle := filledRectangle(group); {
		case shaded.At(group[0]) && !rectangle:
			f.add("shaded-shape", "this shaded group is not a rectangle", group...)
		case !shaded.At(group[0]) && rectangle:
			f.add("unshaded-shape", "this unshaded group is a rectangle", group...)
		}
	}
	return append(f, p.Variants.Check(p.Values(a))...)
}

func (*ChocoBanana) groups(shaded Grid[bool]) [][]Cell {
	return shaded.Areas(func(bool) bool { return true }, func(a, b Cell) bool { return shaded.At(a) == shaded.At(b) })
}

// Values returns the size of each cell's group.
func (p *ChocoBanana) Values(a Answer) Grid[int] {
	return PieceValues(a.Cells.Rows, a.Cells.Cols, p.groups(a.holding(Shaded)), func(group []Cell) int { return len(group) })
}

// Clues implements Puzzle.
func (p *ChocoBanana) Clues() []Shape {
	rows, cols := p.Numbers.Rows, p.Numbers.Cols
	return p.Variants.around(rows, cols, slices.Concat(drawBoard(wholeBoard(rows, cols), GridLine), drawNumbers(p.Numbers)))
}

// Draw implements Puzzle.
func (*ChocoBanana) Draw(a Answer) []Shape { return drawTinted(a) }
