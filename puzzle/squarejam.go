package puzzle

import (
	"fmt"
	"slices"
)

// SquareJam is a puzzle of the genre square-jam.
type SquareJam struct {
	Numbers  Grid[int]
	Variants Variants // a cell's value is its square's side
}

// Rules implements Puzzle.
func (*SquareJam) Rules() string {
	return "Cut the board along its lines into squares, so that four of them never meet at one point. " +
		"A number gives the side of its cell's square, which is also the cell's value. A square may hold any count of numbers."
}

func (p *SquareJam) board() Regions { return wholeBoard(p.Numbers.Rows, p.Numbers.Cols) }

// Blank implements Puzzle.
func (p *SquareJam) Blank() Answer { return undivided(p.board()) }

// Check implements Puzzle.
func (p *SquareJam) Check(a Answer) []Violation {
	var f faults
	sides := PieceValues(p.Numbers.Rows, p.Numbers.Cols, f.division(p.board(), a.Regions), func(cells []Cell) int {
		if height, width, ok := filledRectangle(cells); ok && height == width {
			return width
		}
		f.add("square", "this region is not a square", cells...)
		return NoClue
	})
	for c, want := range p.Numbers.All() {
		if side := sides.At(c); want >= 0 && side >= 0 && side != want {
			f.add("number", fmt.Sprintf("this cell's square has a side of %d, not %d", side, want), c)
		}
		far := c.Add(1, 1)
		if sides.Has(far) && walls(a.Regions, c)&ArmsOf(Right, Down)|walls(a.Regions, far)&ArmsOf(Up, Left) == ArmsOf(Up, Right, Down, Left) {
			f.add("crossing", "four borders meet between these cells", c, c.Add(0, 1), c.Add(1, 0), far)
		}
	}
	return append(f, p.Variants.Check(sides)...)
}

// Clues implements Puzzle.
func (p *SquareJam) Clues() []Shape {
	return p.Variants.around(p.Numbers.Rows, p.Numbers.Cols, slices.Concat(drawBoard(p.board(), DashedLine), drawNumbers(p.Numbers)))
}

// Draw implements Puzzle.
func (p *SquareJam) Draw(a Answer) []Shape { return drawDivision(a.Regions) }
