package puzzle

import (
	"fmt"
	"slices"
)

// Doppelblock is a puzzle of the genre doppelblock.
type Doppelblock struct {
	Givens   Grid[int]
	Blocks   Grid[bool] // the cells that are printed shaded
	Sums     Sides[int]
	Variants Variants
}

// Rules implements Puzzle.
func (*Doppelblock) Rules() string {
	return "Shade two cells in every row and column, and fill the rest of it with each digit from 1 up once. " +
		"An outside number is the sum of the digits between the two shaded cells. " +
		"A Killer cage is assumed to hold any number of shaded cells, which add nothing."
}

// Blank implements Puzzle.
func (p *Doppelblock) Blank() Answer {
	return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Doppelblock) Check(a Answer) []Violation {
	var f faults
	digits, shaded := f.digits(a, 1, p.Givens.Rows-2, Shaded), a.holding(Shaded)
	f.keepsGivens(p.Givens, digits)
	for _, c := range p.Blocks.Where(isTrue) {
		if !shaded.At(c) {
			f.add("given", "this cell is given as shaded", c)
		}
	}
	lanes := digits.Lanes()
	f.noRepeats("lane-repeat", "row or column", lanes, digits)
	for _, lane := range lanes {
		if n := countTrue(shaded, lane); n != 2 {
			f.add("two-blocks", fmt.Sprintf("this row or column has %d shaded cells, not 2", n), lane...)
		}
	}
	for place, want := range p.Sums.All(digits.Rows, digits.Cols) {
		if sum := SumBetweenBlocks(digits.Pick(place.Lane)); want >= 0 && countTrue(shaded, place.Lane) == 2 && sum != want {
			f.add("sum", fmt.Sprintf("the digits between the shaded cells add up to %d, not %d", sum, want), place.Lane...)
		}
	}
	return append(f, p.Variants.Check(digits)...)
}

// SumBetweenBlocks adds up the digits between the first two cells of a lane that hold NoClue.
func SumBetweenBlocks(lane []int) int {
	sum, blocks := 0, 0
	for _, digit := range lane {
		if digit == NoClue {
			blocks++
		} else if blocks == 1 {
			sum += digit
		}
	}
	return sum
}

// Clues implements Puzzle.
func (p *Doppelblock) Clues() []Shape {
	rows, cols := p.Givens.Rows, p.Givens.Cols
	var blocks []Shape
	for _, c := range p.Blocks.Where(isTrue) {
		blocks = append(blocks, at(Fill, c.Centre(), Black))
	}
	return p.Variants.around(rows, cols, slices.Concat(
		blocks, drawBoard(wholeBoard(rows, cols), GridLine), drawNumbers(p.Givens), drawSides(p.Sums, rows, cols)))
}

// Draw implements Puzzle.
func (p *Doppelblock) Draw(a Answer) []Shape {
	return slices.Concat(drawEach(a, Shaded, Fill), drawNewDigits(a, p.Givens))
}
