package puzzle

import (
	"fmt"
	"slices"
)

// Slitherlink is a puzzle of the genre slitherlink.
type Slitherlink struct {
	Numbers  Grid[int]
	Optimize bool
}

// Rules implements Puzzle.
func (*Slitherlink) Rules() string {
	return "Join neighbouring dots into one loop that never touches or crosses itself. " +
		"A number tells how many of its cell's four sides the loop runs along."
}

// Blank implements Puzzle.
func (p *Slitherlink) Blank() Answer {
	return Answer{Lines: NewGrid(p.Numbers.Rows+1, p.Numbers.Cols+1, Arms(0))}
}

// Check implements Puzzle.
func (p *Slitherlink) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	for c, want := range p.Numbers.All() {
		if n := sidesUsed(a.Lines, c); want >= 0 && n != want {
			f.add("number", fmt.Sprintf("the loop runs along %d sides of this cell, not %d", n, want), c)
		}
	}
	return f
}

// Objective counts the cells without a clue that would hold a 3.
func (p *Slitherlink) Objective(a Answer) int {
	threes := 0
	for c, clue := range p.Numbers.All() {
		if clue == NoClue && sidesUsed(a.Lines, c) == 3 {
			threes++
		}
	}
	return threes
}

func sidesUsed(lines Grid[Arms], c Cell) int {
	return (lines.At(c)&ArmsOf(Right, Down) | lines.At(c.Add(1, 1))&ArmsOf(Up, Left)).count()
}

// Clues implements Puzzle.
func (p *Slitherlink) Clues() []Shape {
	return slices.Concat(drawDots(p.Numbers.Rows, p.Numbers.Cols), drawNumbers(p.Numbers))
}

// Draw implements Puzzle.
func (p *Slitherlink) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Corner) }
