package puzzle

import (
	"fmt"
	"slices"
)

// Snake is a puzzle of the genre snake.
type Snake struct {
	Parts     Grid[SnakePart]
	Sides     Sides[int]
	FirstSeen bool
	Regions   Regions   // without cells, unless the puzzle has the regions variant
	Numbers   Grid[int] // each counts the snake's cells in its region
	Variants  Variants  // clone
	Optimize  bool
}

// SnakePart is what a circle says about its cell. It is 0 without a circle.
type SnakePart uint8

// The circles.
const (
	SnakeEnd  SnakePart = iota + 1 // black
	SnakeBody                      // white
)

// Rules implements Puzzle.
func (*Snake) Rules() string {
	return "Shade a snake: a path one cell wide and at least two long that never touches itself, even at a corner. " +
		"A black circle is one of its two ends, and a white circle is a part of it that is not an end. " +
		"A number outside the board counts the snake's cells in its row or column. " +
		"With Regions, a circle of either colour is assumed to be an end."
}

// Blank implements Puzzle.
func (p *Snake) Blank() Answer { return Answer{Cells: NewGrid(p.Parts.Rows, p.Parts.Cols, Empty)} }

// Check implements Puzzle.
func (p *Snake) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	f.oneArea(shaded, "these cells are cut off from the rest of the snake")
	p.checkBody(&f, shaded)
	if p.FirstSeen {
		p.checkFirstSeen(&f, shaded)
	} else {
		f.shadedCounts(shaded, p.Sides)
	}
	regions := RegionCells(p.Regions)
	for c, region := range p.Regions.All() {
		if want := p.Numbers.At(c); want >= 0 {
			if n := countTrue(shaded, regions[region-1]); n != want {
				f.add("region-count", fmt.Sprintf("this region has %d shaded cells, not %d", n, want), regions[region-1]...)
			}
		}
	}
	return append(f, p.Variants.Check(a.shadingValues())...)
}

func (p *Snake) checkBody(f *faults, shaded Grid[bool]) {
	var ends []Cell
	for c, here := range shaded.All() {
		joins := 0
		if here {
			joins = countTrue(shaded, shaded.Neighbours(c))
		}
		switch {
		case joins == 1:
			ends = append(ends, c)
		case joins > 2:
			f.add("fork", "the snake forks or touches itself", c)
		}
		for _, side := range []int{-1, 1} {
			if here && shaded.At(c.Add(1, side)) && !shaded.At(c.Add(0, side)) && !shaded.At(c.Add(1, 0)) {
				f.add("touching", "the snake touches itself at a corner", c, c.Add(1, side))
			}
		}
		switch part := p.Parts.At(c); {
		case part == SnakeEnd && joins != 1:
			f.add("black-circle", "this circle is not an end of the snake", c)
		case part == SnakeBody && joins < 2:
			f.add("white-circle", "the snake does not pass through this circle", c)
		}
	}
	if len(ends) != 2 {
		f.add("ends", fmt.Sprintf("the snake has %d ends, not 2", len(ends)), ends...)
	}
}

func (p *Snake) checkFirstSeen(f *faults, shaded Grid[bool]) {
	for place, want := range p.Sides.All(shaded.Rows, shaded.Cols) {
		gap := leadingRun(shaded, place.Lane, false)
		if n := leadingRun(shaded, place.Lane[gap:], true); want >= 0 && n != want {
			f.add("first-seen", fmt.Sprintf("the nearest run has %d shaded cells, not %d", n, want), place.Lane...)
		}
	}
}

// Objective is the snake's length.
func (*Snake) Objective(a Answer) int { return len(a.holding(Shaded).Where(isTrue)) }

// Clues implements Puzzle.
func (p *Snake) Clues() []Shape {
	rows, cols := p.Parts.Rows, p.Parts.Cols
	board := drawBoard(wholeBoard(rows, cols), GridLine)
	if p.Regions.Rows > 0 {
		board = drawBoard(p.Regions, GridLine)
	}
	var marks []Shape
	for c, part := range p.Parts.All() {
		switch part {
		case SnakeEnd:
			marks = append(marks, at(Circle, c.Centre(), Black))
		case SnakeBody:
			marks = append(marks, at(Circle, c.Centre(), White))
		}
		if n := p.Numbers.At(c); n != NoClue {
			marks = append(marks, Shape{Kind: CornerLabel, Points: []Point{c.Centre()}, Text: clueText(n)})
		}
	}
	return p.Variants.around(rows, cols, slices.Concat(board, marks, drawSides(p.Sides, rows, cols)))
}

// Draw implements Puzzle.
func (*Snake) Draw(a Answer) []Shape { return drawTinted(a) }
