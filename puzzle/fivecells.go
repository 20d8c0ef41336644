package puzzle

import (
	"fmt"
	"slices"
)

// FiveCells is a puzzle of the genre five-cells.
type FiveCells struct {
	Board   Regions // 1 on the board and 0 off it
	Numbers Grid[int]
}

// Rules implements Puzzle.
func (*FiveCells) Rules() string {
	return "Cut the board along its lines into regions of five cells each. A number tells how many of " +
		"its cell's four sides are borders. The edge of the board counts as a border."
}

// Blank implements Puzzle.
func (p *FiveCells) Blank() Answer { return undivided(p.Board) }

// Check implements Puzzle.
func (p *FiveCells) Check(a Answer) []Violation {
	var f faults
	f.fiveEach(f.division(p.Board, a.Regions))
	for c, want := range p.Numbers.All() {
		if n := walls(a.Regions, c).count(); want >= 0 && n != want {
			f.add("number", fmt.Sprintf("%d sides of this cell are borders, not %d", n, want), c)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *FiveCells) Clues() []Shape {
	return slices.Concat(drawBoard(p.Board, DashedLine), drawNumbers(p.Numbers))
}

// Draw implements Puzzle.
func (p *FiveCells) Draw(a Answer) []Shape { return drawDivision(a.Regions) }
