package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Sudoku is a puzzle of the genre sudoku.
type Sudoku struct {
	Digits       int       // the highest digit: the side of the board, or more with Tight Fit
	Givens       Grid[int] // of a split cell, the smaller digit
	Regions      Regions
	ExtraRegions [][]Cell
	Split        Grid[bool] // the cells that hold two digits
	Larger       Grid[int]  // the given larger digit of a split cell
	Variants     Variants
}

// Rules implements Puzzle.
func (*Sudoku) Rules() string {
	return "Fill the cells so that every row, every column and every bold region holds each digit from 1 up once. " +
		"No digit repeats in an extra region. With Tight Fit, a split cell holds two digits, the smaller on top, " +
		"and both count in cages, in quadruples and as repeats."
}

// SplitDigits writes the two digits of a split cell, in either order, as one token.
func SplitDigits(a, b int) string { return fmt.Sprintf("%d/%d", min(a, b), max(a, b)) }

// Blank implements Puzzle.
func (p *Sudoku) Blank() Answer { return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)} }

// Check implements Puzzle.
func (p *Sudoku) Check(a Answer) []Violation {
	var f faults
	smaller, larger := p.entries(a)
	for c, split := range p.Split.All() {
		switch {
		case smaller.At(c) != NoClue:
		case split:
			f.add("digit", fmt.Sprintf("this cell needs two digits from 1 to %d", p.Digits), c)
		default:
			f.add("digit", fmt.Sprintf("this cell needs a digit from 1 to %d", p.Digits), c)
		}
	}
	f.keepsGivens(p.Givens, smaller)
	f.keepsGivens(p.Larger, larger)
	f.noRepeats("lane-repeat", "row or column", smaller.Lanes(), smaller, larger)
	f.noRepeats("region-repeat", "region", RegionCells(p.Regions), smaller, larger)
	f.noRepeats("extra-region", "extra region", p.ExtraRegions, smaller, larger)
	return append(f, p.Variants.Check(smaller, larger)...)
}

// entries returns each cell's digit, or its two digits in order. A cell that is not properly filled has NoClue in both.
func (p *Sudoku) entries(a Answer) (smaller, larger Grid[int]) {
	larger = NewGrid(a.Cells.Rows, a.Cells.Cols, NoClue)
	return MapGrid(a.Cells, func(c Cell, token string) int {
		if !p.Split.At(c) {
			return digitOf(token, 1, p.Digits)
		}
		top, bottom, _ := strings.Cut(token, "/")
		x, y := digitOf(top, 1, p.Digits), digitOf(bottom, 1, p.Digits)
		if x != NoClue && y != NoClue {
			larger.Set(c, max(x, y))
		}
		return min(x, y)
	}), larger
}

// Clues implements Puzzle.
func (p *Sudoku) Clues() []Shape {
	shapes := drawBoard(p.Regions, GridLine)
	for _, region := range p.ExtraRegions {
		shapes = append(shapes, drawCage(region)...)
	}
	for _, c := range p.Split.Where(isTrue) {
		shapes = append(shapes, Shape{Kind: GridLine, Points: []Point{c.Corner().Add(0, 1), c.Corner().Add(1, 0)}})
	}
	return p.Variants.around(p.Givens.Rows, p.Givens.Cols, slices.Concat(shapes, p.drawDigits(p.Givens, p.Larger)))
}

// Draw implements Puzzle.
func (p *Sudoku) Draw(a Answer) []Shape {
	smaller, larger := p.entries(a)
	for c := range smaller.All() {
		if p.Givens.At(c) != NoClue {
			smaller.Set(c, NoClue)
		}
		if p.Larger.At(c) != NoClue {
			larger.Set(c, NoClue)
		}
	}
	return p.drawDigits(smaller, larger)
}

func (p *Sudoku) drawDigits(smaller, larger Grid[int]) []Shape {
	var shapes []Shape
	for c, split := range p.Split.All() {
		for i, n := range []int{smaller.At(c), larger.At(c)} {
			if n == NoClue {
				continue
			}
			digit := label(c.Centre(), clueText(n))
			if shift := []float64{-0.21, 0.21}[i]; split {
				digit.Points[0], digit.Size = c.Centre().Add(shift, shift), 0.36
			}
			shapes = append(shapes, digit)
		}
	}
	return shapes
}
