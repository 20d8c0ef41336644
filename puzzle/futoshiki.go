package puzzle

import "slices"

// Futoshiki is a puzzle of the genre futoshiki.
type Futoshiki struct {
	Givens       Grid[int]
	Inequalities [][]Cell // the smaller cell, then the larger
}

// Rules implements Puzzle.
func (*Futoshiki) Rules() string {
	return "Fill the cells so that every row and column holds each digit from 1 up once. " +
		"A sign between two cells points at the one with the smaller digit."
}

// Blank implements Puzzle.
func (p *Futoshiki) Blank() Answer {
	return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Futoshiki) Check(a Answer) []Violation {
	var f faults
	digits := f.digits(a, 1, p.Givens.Rows)
	f.keepsGivens(p.Givens, digits)
	f.noRepeats("lane-repeat", "row or column", digits.Lanes(), digits)
	return append(f, Variants{Inequalities: p.Inequalities}.Check(digits)...)
}

// Clues implements Puzzle.
func (p *Futoshiki) Clues() []Shape {
	var tiles []Shape
	for c := range p.Givens.All() {
		tiles = append(tiles, Shape{Kind: Tile, Points: []Point{c.Centre()}, Size: 0.62})
	}
	return slices.Concat(tiles, drawSigns(p.Inequalities, 0.22), fitTiles(drawNumbers(p.Givens)))
}

// Draw implements Puzzle.
func (p *Futoshiki) Draw(a Answer) []Shape { return fitTiles(drawNewDigits(a, p.Givens)) }

func fitTiles(digits []Shape) []Shape {
	for i := range digits {
		digits[i].Size = 0.41
	}
	return digits
}
