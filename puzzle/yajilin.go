package puzzle

import (
	"fmt"
	"slices"
)

// Yajilin is a puzzle of the genre yajilin.
type Yajilin struct {
	Blocks Grid[*Pointer] // nil in a cell that is shaded or on the loop
}

// Rules implements Puzzle.
func (*Yajilin) Rules() string {
	return "Shade some cells, no two of which share an edge, and draw one loop through the centres of all the others. " +
		"Grey cells are neither shaded nor on the loop. A number counts the shaded cells that its arrow points at, " +
		"all the way to the edge of the board."
}

// Blank implements Puzzle.
func (p *Yajilin) Blank() Answer {
	a := blankLoop(p.Blocks)
	a.Cells = NewGrid(p.Blocks.Rows, p.Blocks.Cols, Empty)
	return a
}

// Check implements Puzzle.
func (p *Yajilin) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	shaded := a.holding(Shaded)
	for c, block := range p.Blocks.All() {
		switch visited := a.Lines.At(c) != 0; {
		case a.Cells.At(c) != Empty && !shaded.At(c):
			f.add("token", "a cell can only be shaded or empty", c)
		case block != nil && (visited || shaded.At(c)):
			f.add("blocked", "a grey cell is shaded or on the loop", c)
		case visited && shaded.At(c):
			f.add("shaded-on-loop", "the loop runs through a shaded cell", c)
		case block == nil && !visited && !shaded.At(c):
			f.add("unvisited", "this cell is neither shaded nor on the loop", c)
		case shaded.At(c) && countTrue(shaded, shaded.Neighbours(c)) > 0:
			f.add("adjacent", "this shaded cell shares an edge with another", c)
		}
		if block != nil && block.Number >= 0 {
			if n := countTrue(shaded, shaded.Ray(c, block.Direction)); n != block.Number {
				f.add("number", fmt.Sprintf("this arrow points at %d shaded cells, not %d", n, block.Number), c)
			}
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Yajilin) Clues() []Shape {
	var blocks, numbers []Shape
	for c, block := range p.Blocks.All() {
		if block != nil {
			blocks, numbers = append(blocks, at(Fill, c.Centre(), Grey)), append(numbers, block.draw(c, Black)...)
		}
	}
	return slices.Concat(blocks, drawBoard(wholeBoard(p.Blocks.Rows, p.Blocks.Cols), GridLine), numbers)
}

// Draw implements Puzzle.
func (p *Yajilin) Draw(a Answer) []Shape {
	return slices.Concat(drawEach(a, Shaded, Fill), drawLines(a.Lines, Cell.Centre))
}
