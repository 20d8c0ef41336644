package puzzle

import (
	"fmt"
	"slices"
)

// Hidato is a puzzle of the genre hidato.
type Hidato struct {
	Board  Regions // 0 for a hole
	Givens Grid[int]
}

// Rules implements Puzzle.
func (*Hidato) Rules() string {
	return "Write the numbers from 1 to the count of white cells, one in each, so that every number touches the next at an edge or a corner."
}

// Blank implements Puzzle.
func (p *Hidato) Blank() Answer {
	return Answer{Cells: MapGrid(p.Board, func(_ Cell, on int) string {
		if on == 0 {
			return OffBoard
		}
		return Empty
	})}
}

// Check implements Puzzle.
func (p *Hidato) Check(a Answer) []Violation {
	var f faults
	cells := p.Board.Where(func(on int) bool { return on != 0 })
	numbers := MapGrid(p.Board, func(c Cell, on int) int {
		token := a.Cells.At(c)
		if on == 0 {
			if token != OffBoard && token != Empty {
				f.add("closed-cell", "this cell is not part of the board", c)
			}
			return NoClue
		}
		n := digitOf(token, 1, len(cells))
		if n == NoClue {
			f.add("digit", fmt.Sprintf("this cell needs a number from 1 to %d", len(cells)), c)
		}
		return n
	})
	f.keepsGivens(p.Givens, numbers)
	f.noRepeats("repeat", "grid", [][]Cell{cells}, numbers)
	for c, n := range numbers.All() {
		if n != NoClue && n < len(cells) && !slices.Contains(numbers.Pick(numbers.Touching(c)), n+1) {
			f.add("step", fmt.Sprintf("%d does not touch %d", n, n+1), c)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Hidato) Clues() []Shape {
	return append(drawBlockedBoard(MapGrid(p.Board, func(_ Cell, on int) bool { return on == 0 })), drawNumbers(p.Givens)...)
}

// Draw implements Puzzle.
func (p *Hidato) Draw(a Answer) []Shape { return drawNewDigits(a, p.Givens) }
