package puzzle

import (
	"fmt"
	"slices"
)

// RegionalLoop is a puzzle of the genre regional-loop.
type RegionalLoop struct {
	Regions Regions
	Circles Grid[bool]
}

// Rules implements Puzzle.
func (*RegionalLoop) Rules() string {
	return "Draw one loop through the centres of some cells, going straight through every circle. It makes the same number " +
		"of turns in each bold region that it enters. That number is not given, and the loop need not enter every region."
}

// Blank implements Puzzle.
func (p *RegionalLoop) Blank() Answer { return blankLoop(p.Regions) }

// Check implements Puzzle.
func (p *RegionalLoop) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	turning := MapGrid(a.Lines, func(_ Cell, arms Arms) bool { return arms.turns() })
	for _, c := range p.Circles.Where(isTrue) {
		if a.Lines.At(c) == 0 || turning.At(c) {
			f.add("circle", "the loop does not go straight through this circle", c)
		}
	}
	entered := slices.DeleteFunc(RegionCells(p.Regions), func(cells []Cell) bool { return slices.Max(a.Lines.Pick(cells)) == 0 })
	regionsWith, usual := map[int]int{}, 0
	for _, cells := range entered {
		n := countTrue(turning, cells)
		if regionsWith[n]++; regionsWith[n] > regionsWith[usual] {
			usual = n
		}
	}
	for _, cells := range entered {
		if n := countTrue(turning, cells); n != usual {
			f.add("turns", fmt.Sprintf("the loop turns %d times in this region, but %d times in another", n, usual), cells...)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *RegionalLoop) Clues() []Shape {
	shapes := drawBoard(p.Regions, DashedLine)
	for _, c := range p.Circles.Where(isTrue) {
		shapes = append(shapes, at(Circle, c.Centre(), White))
	}
	return shapes
}

// Draw implements Puzzle.
func (p *RegionalLoop) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
