package puzzle

import (
	"fmt"
	"slices"
)

// Calcudoku is a puzzle of the genre calcudoku.
type Calcudoku struct {
	Regions Regions
	Cages   []CalcudokuCage // those of the regions that have a clue
}

// CalcudokuCage is a region with its clue.
type CalcudokuCage struct {
	Cells     []Cell
	Target    int    // a number, or Unknown
	Operation string // one of the characters of Operations, or "" for any
}

// Operations lists the operations of Calcudoku, as its tokens write them.
const Operations = "+-*/"

// Makes reports whether some digits, each 1 or more, give the cage's number.
func (cage CalcudokuCage) Makes(digits []int) bool {
	largest, sum := slices.Max(digits), sumOfValues(digits)
	// Dividing cannot overflow, as multiplying could.
	productIs := func(product int64) bool {
		for _, digit := range digits {
			if product%int64(digit) != 0 {
				return false
			}
			product /= int64(digit)
		}
		return product == 1
	}
	by := func(operation string) bool { return cage.Operation == "" || cage.Operation == operation }
	return cage.Target == Unknown ||
		by("+") && sum == cage.Target ||
		by("-") && largest-(sum-largest) == cage.Target ||
		by("*") && productIs(int64(cage.Target)) ||
		by("/") && cage.Target > 0 && largest%cage.Target == 0 && productIs(int64(largest/cage.Target*largest))
}

func (cage CalcudokuCage) text() string {
	return clueText(cage.Target) + map[string]string{"+": "+", "-": "−", "*": "×", "/": "÷"}[cage.Operation]
}

// Rules implements Puzzle.
func (*Calcudoku) Rules() string {
	return "Fill the cells so that every row and column holds each digit from 1 up once. The digits of a bold cage give its number " +
		"by its operation, or by any of the four if it shows none. Subtraction and division start from the cage's largest digit. " +
		"Digits may repeat in a cage."
}

// Blank implements Puzzle.
func (p *Calcudoku) Blank() Answer {
	return Answer{Cells: NewGrid(p.Regions.Rows, p.Regions.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Calcudoku) Check(a Answer) []Violation {
	var f faults
	digits := f.digits(a, 1, p.Regions.Rows)
	f.noRepeats("lane-repeat", "row or column", digits.Lanes(), digits)
	for _, cage := range p.Cages {
		if held := digits.Pick(cage.Cells); !slices.Contains(held, NoClue) && !cage.Makes(held) {
			f.add("cage", fmt.Sprintf("the digits of this cage do not give %s", cage.text()), cage.Cells...)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Calcudoku) Clues() []Shape {
	shapes := drawBoard(p.Regions, GridLine)
	for _, cage := range p.Cages {
		shapes = append(shapes, Shape{Kind: CornerLabel, Points: []Point{cageCorner(cage.Cells).Centre()}, Text: cage.text()})
	}
	return shapes
}

// Draw implements Puzzle. The digits stand a little low, clear of the cages' clues.
func (*Calcudoku) Draw(a Answer) []Shape {
	shapes := drawEntries(a, func(Cell) bool { return false })
	for _, digit := range shapes {
		digit.Points[0].Y += 0.12
	}
	return shapes
}
