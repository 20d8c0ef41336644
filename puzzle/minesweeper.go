package puzzle

import (
	"fmt"
	"slices"
)

// Minesweeper is a puzzle of the genre minesweeper.
type Minesweeper struct {
	Numbers Grid[int]
	Mines   int // 0 if the total is not given
}

// MineToken is a mine in an answer.
const MineToken = "*"

// Rules implements Puzzle.
func (*Minesweeper) Rules() string {
	return "Put mines in empty cells so that each number counts the mines that touch its cell, at an edge or a corner. " +
		"If a total is given, the board holds that many mines."
}

// Blank implements Puzzle.
func (p *Minesweeper) Blank() Answer {
	return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Minesweeper) Check(a Answer) []Violation {
	var f faults
	mines := f.markedCells(a, MineToken)
	for c, want := range p.Numbers.All() {
		if want == NoClue {
			continue
		}
		if mines.At(c) {
			f.add("on-clue", "this mine lies on a clue", c)
		}
		if n := countTrue(mines, mines.Touching(c)); want != Unknown && n != want {
			f.add("number", fmt.Sprintf("this number touches %d mines, not %d", n, want), c)
		}
	}
	if n := len(mines.Where(isTrue)); p.Mines > 0 && n != p.Mines {
		f.add("total", fmt.Sprintf("the board has %d mines, not %d", n, p.Mines))
	}
	return f
}

// Clues implements Puzzle.
func (p *Minesweeper) Clues() []Shape {
	shapes := slices.Concat(drawBoard(wholeBoard(p.Numbers.Rows, p.Numbers.Cols), GridLine), drawNumbers(p.Numbers))
	if p.Mines == 0 {
		return shapes
	}
	corner := Point{float64(p.Numbers.Cols), -0.5}
	return append(shapes, label(corner.Add(-1.3, 0), clueText(p.Mines)), at(Mine, corner.Add(-0.5, 0), Black))
}

// Draw implements Puzzle.
func (*Minesweeper) Draw(a Answer) []Shape { return drawEach(a, MineToken, Mine) }
