package puzzle

import (
	"fmt"
	"slices"
)

// Suguru is a puzzle of the genre suguru.
type Suguru struct {
	Givens  Grid[int]
	Regions Regions
}

// Rules implements Puzzle.
func (*Suguru) Rules() string {
	return "Fill each bold region with the digits from 1 up to its number of cells, once each. " +
		"Cells that touch, even at a corner, never hold the same digit."
}

// Blank implements Puzzle.
func (p *Suguru) Blank() Answer { return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)} }

// Check implements Puzzle.
func (p *Suguru) Check(a Answer) []Violation {
	var f faults
	regions := RegionCells(p.Regions)
	digits := MapGrid(a.Cells, func(c Cell, token string) int {
		size := len(regions[p.Regions.At(c)-1])
		n := digitOf(token, 1, size)
		if n == NoClue {
			f.add("digit", fmt.Sprintf("this cell needs a digit from 1 to %d", size), c)
		}
		return n
	})
	f.keepsGivens(p.Givens, digits)
	f.noRepeats("region-repeat", "region", regions, digits)
	f.noTouchingRepeats(digits)
	return f
}

// Clues implements Puzzle.
func (p *Suguru) Clues() []Shape {
	return slices.Concat(drawBoard(p.Regions, GridLine), drawNumbers(p.Givens))
}

// Draw implements Puzzle.
func (p *Suguru) Draw(a Answer) []Shape { return drawNewDigits(a, p.Givens) }
