package puzzle

import (
	"fmt"
	"slices"
)

// KakuroDigits is the highest digit of Kakuro.
const KakuroDigits = 9

// Kakuro is a puzzle of the genre kakuro.
type Kakuro struct {
	Blocks       Grid[bool]
	Down, Across Grid[int] // a block's sums, and NoClue elsewhere
	Givens       Grid[int]
}

// KakuroRun is a row or column of open cells from one block, or the edge, to the next.
type KakuroRun struct {
	Head      Cell // just before the first cell
	Direction Direction
	Cells     []Cell
	Sum       int // NoClue if it has none
}

// Runs lists the runs in the reading order of their first cells.
func (p *Kakuro) Runs() []KakuroRun {
	open := func(c Cell) bool { return p.Blocks.Has(c) && !p.Blocks.At(c) }
	var runs []KakuroRun
	for first := range p.Blocks.All() {
		for _, d := range []Direction{Right, Down} {
			run := KakuroRun{Head: first.Step(d.Opposite()), Direction: d, Sum: NoClue}
			if !open(first) || open(run.Head) {
				continue
			}
			for c := first; open(c); c = c.Step(d) {
				run.Cells = append(run.Cells, c)
			}
			if p.Blocks.Has(run.Head) {
				run.Sum = p.Sums(d).At(run.Head)
			}
			runs = append(runs, run)
		}
	}
	return runs
}

// Sums returns the sums of the runs that go Down, or else of those across.
func (p *Kakuro) Sums(d Direction) Grid[int] {
	if d == Down {
		return p.Down
	}
	return p.Across
}

// Rules implements Puzzle.
func (*Kakuro) Rules() string {
	return "Write a digit from 1 to 9 in every white cell. No digit repeats in a run of white cells, across or down. " +
		"A number above a block's diagonal is the sum of the run to its right, and one below it the sum of the run beneath."
}

// Blank implements Puzzle.
func (p *Kakuro) Blank() Answer { return Answer{Cells: NewGrid(p.Blocks.Rows, p.Blocks.Cols, Empty)} }

// Check implements Puzzle.
func (p *Kakuro) Check(a Answer) []Violation {
	var f faults
	digits := MapGrid(a.Cells, func(c Cell, token string) int {
		n := digitOf(token, 1, KakuroDigits)
		if p.Blocks.At(c) && token != Empty {
			f.add("token", "a block holds nothing", c)
		} else if !p.Blocks.At(c) && n == NoClue {
			f.add("digit", fmt.Sprintf("this cell needs a digit from 1 to %d", KakuroDigits), c)
		}
		return n
	})
	f.keepsGivens(p.Givens, digits)
	var groups [][]Cell
	for _, run := range p.Runs() {
		groups = append(groups, run.Cells)
		if sum := sumOfValues(digits.Pick(run.Cells)); run.Sum >= 0 && sum != run.Sum {
			f.add("sum", fmt.Sprintf("this run adds up to %d, not %d", sum, run.Sum), run.Cells...)
		}
	}
	f.noRepeats("run-repeat", "run", groups, digits)
	return f
}

// Clues implements Puzzle.
func (p *Kakuro) Clues() []Shape {
	var fills, slashes, sums []Shape
	for _, c := range p.Blocks.Where(isTrue) {
		fills, slashes = append(fills, at(Fill, c.Centre(), Black)), append(slashes, at(Slash, c.Centre(), White))
		for i, n := range []int{p.Across.At(c), p.Down.At(c)} {
			if side := []float64{1, -1}[i]; n != NoClue {
				sums = append(sums, Shape{Kind: Label, Points: []Point{c.Centre().Add(0.19*side, -0.24*side)}, Tone: White, Size: 0.29, Text: clueText(n)})
			}
		}
	}
	return slices.Concat(fills, slashes, drawBoard(wholeBoard(p.Blocks.Rows, p.Blocks.Cols), GridLine), sums, drawNumbers(p.Givens))
}

// Draw implements Puzzle.
func (p *Kakuro) Draw(a Answer) []Shape { return drawNewDigits(a, p.Givens) }
