package puzzle

import (
	"fmt"
	"slices"
)

// Shikaku is a puzzle of the genre shikaku.
type Shikaku struct {
	Numbers Grid[int]
}

// Rules implements Puzzle.
func (*Shikaku) Rules() string {
	return "Cut the board along its lines into rectangles, each of which holds exactly one number. The number counts its rectangle's cells."
}

func (p *Shikaku) board() Regions { return wholeBoard(p.Numbers.Rows, p.Numbers.Cols) }

// Blank implements Puzzle.
func (p *Shikaku) Blank() Answer { return undivided(p.board()) }

// Check implements Puzzle.
func (p *Shikaku) Check(a Answer) []Violation {
	var f faults
	for _, cells := range f.division(p.board(), a.Regions) {
		if _, _, ok := filledRectangle(cells); !ok {
			f.add("rectangle", "this region is not a rectangle", cells...)
		}
		numbers := slices.DeleteFunc(p.Numbers.Pick(cells), func(n int) bool { return n == NoClue })
		if len(numbers) != 1 {
			f.add("one-number", fmt.Sprintf("this region holds %d numbers, not one", len(numbers)), cells...)
		} else if numbers[0] != Unknown && numbers[0] != len(cells) {
			f.add("size", fmt.Sprintf("this region's size is %d, not %d", len(cells), numbers[0]), cells...)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Shikaku) Clues() []Shape {
	return slices.Concat(drawBoard(p.board(), DashedLine), drawNumbers(p.Numbers))
}

// Draw implements Puzzle.
func (*Shikaku) Draw(a Answer) []Shape { return drawDivision(a.Regions) }
