package puzzle

import (
	"fmt"
	"slices"
)

// Nurikabe is a puzzle of the genre nurikabe.
type Nurikabe struct {
	Numbers Grid[int]
}

// Rules implements Puzzle.
func (*Nurikabe) Rules() string {
	return "Shade cells so that they are all joined by their edges and never fill a 2 by 2 square. " +
		"The rest form islands. Each island holds exactly one number, which is how many cells it has. " +
		"A question mark stands for any number."
}

// Blank implements Puzzle.
func (p *Nurikabe) Blank() Answer {
	return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Nurikabe) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	f.oneArea(shaded, "these shaded cells are cut off from the rest")
	f.noPool(shaded, "this 2 by 2 square is all shaded")
	for c, n := range p.Numbers.All() {
		if n != NoClue && shaded.At(c) {
			f.add("shaded-clue", "this clue is shaded", c)
		}
	}
	for _, island := range a.holding(Empty).Areas(isTrue, nil) {
		switch clues := slices.DeleteFunc(p.Numbers.Pick(island), func(n int) bool { return n == NoClue }); {
		case len(clues) != 1:
			f.add("one-number", fmt.Sprintf("this island has %d numbers, not 1", len(clues)), island...)
		case clues[0] != Unknown && clues[0] != len(island):
			f.add("number", fmt.Sprintf("this island has %d cells, not %d", len(island), clues[0]), island...)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Nurikabe) Clues() []Shape {
	return append(drawBoard(wholeBoard(p.Numbers.Rows, p.Numbers.Cols), GridLine), drawNumbers(p.Numbers)...)
}

// Draw implements Puzzle.
func (*Nurikabe) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
