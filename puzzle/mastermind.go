package puzzle

import (
	"fmt"
	"slices"
)

// Mastermind is a puzzle of the genre mastermind. Its board is the one row of the answer.
type Mastermind struct {
	Givens          Grid[int]
	Guesses         []ScoredGuess
	Lowest, Highest int // digit
	Repeats         bool
	Optimize        bool
	Variants        Variants
}

// ScoredGuess is a Guess with its digits read.
type ScoredGuess struct {
	Digits       []int
	Black, White int
}

// Rules implements Puzzle.
func (*Mastermind) Rules() string {
	return "Find the secret row of digits. A guess earns a black peg for each digit in the right place, and a white peg " +
		"for each other digit that belongs elsewhere; no digit of the guess or the answer earns two. " +
		"Unless the puzzle states their range, the digits are assumed to run from 1 to 9, or from 0 if a guess has one. " +
		"They are assumed not to repeat, unless the puzzle says so, has XV, or repeats one in a guess."
}

// Blank implements Puzzle.
func (p *Mastermind) Blank() Answer { return Answer{Cells: NewGrid(1, p.Givens.Cols, Empty)} }

// Check implements Puzzle.
func (p *Mastermind) Check(a Answer) []Violation {
	var f faults
	digits := f.digits(a, p.Lowest, p.Highest)
	row := digits.Ray(Cell{0, -1}, Right)
	f.keepsGivens(p.Givens, digits)
	if !p.Repeats {
		f.noRepeats("repeat", "answer", [][]Cell{row}, digits)
	}
	for i, guess := range p.Guesses {
		if black, white := Pegs(guess.Digits, digits.Pick(row)); black != guess.Black || white != guess.White {
			f.add("pegs", fmt.Sprintf("guess %d would earn %d black and %d white, not %d and %d",
				i+1, black, white, guess.Black, guess.White), row...)
		}
	}
	return append(f, p.Variants.Check(digits)...)
}

// Pegs scores a guess against an answer of the same length.
func Pegs(guess, answer []int) (black, white int) {
	unmatched := slices.Clone(answer)
	for i, digit := range guess {
		if digit == answer[i] {
			black++
		}
		if j := slices.Index(unmatched, digit); j >= 0 {
			unmatched = slices.Delete(unmatched, j, j+1)
		}
	}
	return black, len(answer) - len(unmatched) - black
}

// Objective reads the answer as one number.
func (p *Mastermind) Objective(a Answer) int {
	number := 0
	for _, digit := range a.numbers().All() {
		number = 10*number + digit
	}
	return number
}

// Clues implements Puzzle. The guesses stand above the answer's row, an empty row apart, with their pegs on the right.
func (p *Mastermind) Clues() []Shape {
	length, top := p.Givens.Cols, -1-len(p.Guesses)
	shapes := drawBoard(wholeBoard(len(p.Guesses), length), GridLine)
	for _, line := range shapes {
		for i, point := range line.Points {
			line.Points[i] = point.Add(0, float64(top))
		}
	}
	for row, guess := range p.Guesses {
		for col, digit := range guess.Digits {
			shapes = append(shapes, label(Cell{top + row, col}.Centre(), clueText(digit)))
		}
		for i, tone := range slices.Concat(slices.Repeat([]Tone{Black}, guess.Black), slices.Repeat([]Tone{White}, guess.White)) {
			centre := Cell{top + row, length}.Centre().Add(0.55*float64(i), 0)
			shapes = append(shapes, Shape{Kind: Circle, Points: []Point{centre}, Tone: tone, Size: 0.4})
		}
	}
	note := fmt.Sprintf("Digits %d-%d", p.Lowest, p.Highest)
	if p.Repeats {
		note += ", may repeat"
	}
	shapes = append(shapes, Shape{Kind: Caption, Points: []Point{{0, 1.6}}, Text: note})
	return p.Variants.around(1, length, slices.Concat(shapes, drawBoard(wholeBoard(1, length), GridLine), drawNumbers(p.Givens)))
}

// Draw implements Puzzle.
func (p *Mastermind) Draw(a Answer) []Shape { return drawNewDigits(a, p.Givens) }
