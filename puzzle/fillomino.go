package puzzle

import (
	"fmt"
	"slices"
)

// Fillomino is a puzzle of the genre fillomino.
type Fillomino struct {
	Numbers  Grid[int]
	Variants Variants // a cell's value is its region's size
	Optimize bool
}

// Rules implements Puzzle.
func (*Fillomino) Rules() string {
	return "Cut the board along its lines into regions, so that two of the same size never share an edge. " +
		"A number gives the size of its cell's region, which is also the cell's value. " +
		"A region may hold several numbers or none, and one without a number may have any size."
}

func (p *Fillomino) board() Regions { return wholeBoard(p.Numbers.Rows, p.Numbers.Cols) }

// Blank implements Puzzle.
func (p *Fillomino) Blank() Answer {
	return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty), Regions: p.board()}
}

// borders returns an answer's regions. A puzzler may leave them out, since the numbers imply them.
func (*Fillomino) borders(a Answer) Regions {
	if len(a.Regions.Where(func(n int) bool { return n != 1 })) > 0 {
		return a.Regions
	}
	regions := a.Regions.Clone()
	for i, cells := range a.Cells.Areas(func(string) bool { return true }, func(b, c Cell) bool { return a.Cells.At(b) == a.Cells.At(c) }) {
		for _, c := range cells {
			regions.Set(c, i+1)
		}
	}
	return regions
}

// Check implements Puzzle.
func (p *Fillomino) Check(a Answer) []Violation {
	var f faults
	regions, written := p.borders(a), a.numbers()
	sizes := PieceValues(regions.Rows, regions.Cols, f.division(p.board(), regions), func(cells []Cell) int {
		if slices.ContainsFunc(cells, func(c Cell) bool { return written.At(c) != len(cells) }) {
			f.add("size", fmt.Sprintf("each cell of this region must hold its size, %d", len(cells)), cells...)
		}
		return len(cells)
	})
	f.twins("same-size", "two regions of the same size share this edge", regions, sizes)
	for c, want := range p.Numbers.All() {
		if want >= 0 && written.At(c) != want {
			f.add("number", fmt.Sprintf("this cell must keep its given number, %d", want), c)
		}
	}
	return append(f, p.Variants.Check(sizes)...)
}

// Objective counts the regions that are rectangles.
func (p *Fillomino) Objective(a Answer) int {
	rectangles := 0
	for _, cells := range RegionCells(p.borders(a)) {
		if _, _, ok := filledRectangle(cells); ok {
			rectangles++
		}
	}
	return rectangles
}

// Clues implements Puzzle.
func (p *Fillomino) Clues() []Shape {
	return p.Variants.around(p.Numbers.Rows, p.Numbers.Cols, slices.Concat(drawBoard(p.board(), DashedLine), drawNumbers(p.Numbers)))
}

// Draw implements Puzzle.
func (p *Fillomino) Draw(a Answer) []Shape {
	return slices.Concat(drawDivision(p.borders(a)), drawEntries(a, func(c Cell) bool { return p.Numbers.At(c) != NoClue }))
}
