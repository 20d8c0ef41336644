package puzzle

import "slices"

// WordSnails is a puzzle of the genre word-snails.
type WordSnails struct {
	Givens   Grid[string] // a letter, Empty, Unused or OffBoard
	Snails   [][]Cell     // outside first
	Words    []string
	Optimize bool
}

// Rules implements Puzzle.
func (*WordSnails) Rules() string {
	return "Write each listed word in a snail of its own, in order from the outside to the middle; cells may be skipped. " +
		"No letter occurs twice in a row or column of the whole board. Given letters stay, and a cell with a dash stays unused. " +
		"Assumed: there is one snail a word, and a snail is a corridor between bold walls that winds from a corner of its square to the middle. " +
		"For the optimizer, an area of unused cells is assumed to reach across walls and to include dashes."
}

// Blank implements Puzzle.
func (p *WordSnails) Blank() Answer { return blankLetters(p.Givens) }

// Check implements Puzzle.
func (p *WordSnails) Check(a Answer) []Violation {
	var f faults
	letters := f.letters(p.Givens, a)
	f.spellEachOnce(p.Words, letters, p.Snails)
	for _, lane := range letters.Lanes() {
		held := letters.Pick(lane)
		for i, letter := range held {
			if first := slices.Index(held, letter); letter != "" && first < i {
				f.add("repeated-letter", letter+" occurs twice in this row or column", lane[first], lane[i])
			}
		}
	}
	return f
}

// Objective is the size of the largest area of unused cells. Walls do not divide an area, and dashes are part of it.
func (p *WordSnails) Objective(a Answer) int {
	unused := MapGrid(p.Givens, func(c Cell, given string) bool { return given != OffBoard && !IsLetter(a.Cells.At(c)) })
	largest := 0
	for _, area := range unused.Areas(isTrue, nil) {
		largest = max(largest, len(area))
	}
	return largest
}

// Clues implements Puzzle.
func (p *WordSnails) Clues() []Shape {
	// Numbering the cells along each corridor, with a gap between snails, makes every other edge a wall.
	steps, step := NewGrid(p.Givens.Rows, p.Givens.Cols, 0), 1
	for _, snail := range p.Snails {
		for _, c := range snail {
			step++
			steps.Set(c, step)
		}
		step++
	}
	var thin, bold []Shape
	for c, here := range steps.All() {
		for _, d := range Directions() {
			switch other := steps.At(c.Step(d)); {
			case here <= other:
			case here == other+1:
				thin = append(thin, Shape{Kind: GridLine, Points: edgeOf(c, d)})
			default:
				bold = append(bold, Shape{Kind: Border, Points: edgeOf(c, d)})
			}
		}
	}
	return slices.Concat(thin, bold, drawLetters(p.Givens), drawWordList(p.Words, p.Givens.Rows, p.Givens.Cols))
}

// Draw implements Puzzle.
func (p *WordSnails) Draw(a Answer) []Shape { return drawWritten(p.Givens, a) }
