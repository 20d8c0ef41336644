package puzzle

import (
	"fmt"
	"slices"
)

// Nanro is a puzzle of the genre nanro.
type Nanro struct {
	Regions  Regions
	Numbers  Grid[int]
	Variants Variants // non-consecutive
}

// Rules implements Puzzle.
func (*Nanro) Rules() string {
	return "Write numbers in some cells, at least one in every bold region, each equal to how many numbers its region has. " +
		"The numbered cells are all joined by their edges and never fill a 2 by 2 square. " +
		"Equal numbers never meet across a bold border. A question mark is a numbered cell."
}

// Blank implements Puzzle.
func (p *Nanro) Blank() Answer { return Answer{Cells: NewGrid(p.Regions.Rows, p.Regions.Cols, Empty)} }

// Check implements Puzzle.
func (p *Nanro) Check(a Answer) []Violation {
	var f faults
	numbers := a.numbers()
	filled := MapGrid(numbers, func(_ Cell, n int) bool { return n != NoClue })
	f.oneArea(filled, "these numbers are cut off from the rest")
	f.noPool(filled, "this 2 by 2 square is full of numbers")
	for _, region := range RegionCells(p.Regions) {
		count := countTrue(filled, region)
		if count == 0 {
			f.add("empty-region", "this region has no number", region...)
		}
		for _, c := range region {
			if filled.At(c) && numbers.At(c) != count {
				f.add("region-count", fmt.Sprintf("this region has %d numbers, not %d", count, numbers.At(c)), c)
			}
		}
	}
	for c, n := range numbers.All() {
		if token := a.Cells.At(c); token != Empty && n == NoClue {
			f.add("token", fmt.Sprintf("expected a number or %q, not %.20q", Empty, token), c)
		}
		if given := p.Numbers.At(c); given >= 0 && n != given || given == Unknown && n == NoClue {
			f.add("given", "this cell must hold its given "+clueText(given), c)
		}
		for _, next := range []Cell{c.Step(Right), c.Step(Down)} {
			if filled.At(next) && numbers.At(next) == n && p.Regions.At(next) != p.Regions.At(c) {
				f.add("equal-neighbours", "equal numbers meet across a border", c, next)
			}
		}
	}
	return append(f, p.Variants.Check(numbers)...)
}

// Clues implements Puzzle.
func (p *Nanro) Clues() []Shape {
	return slices.Concat(drawBoard(p.Regions, GridLine), drawNumbers(p.Numbers))
}

// Draw implements Puzzle.
func (p *Nanro) Draw(a Answer) []Shape {
	return drawEntries(a, func(c Cell) bool { return p.Numbers.At(c) >= 0 })
}
