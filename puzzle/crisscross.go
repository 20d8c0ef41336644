package puzzle

import "slices"

// CrissCross is a puzzle of the genre criss-cross.
type CrissCross struct {
	Givens Grid[string] // a letter, Empty, or Shaded or OffBoard between the slots
	Words  []string
}

// Rules implements Puzzle.
func (*CrissCross) Rules() string {
	return "Each run of two or more white cells, across or down, is a slot. Fit the listed words into the slots, " +
		"one word a slot and one letter a cell, reading left to right or top to bottom. Given letters stay."
}

// Slots returns the cells of each slot, across and then down.
func (p *CrissCross) Slots() [][]Cell {
	return WordSlots(MapGrid(p.Givens, func(_ Cell, token string) bool { return TakesLetter(token) }))
}

// Blank implements Puzzle.
func (p *CrissCross) Blank() Answer { return blankLetters(p.Givens) }

// Check implements Puzzle.
func (p *CrissCross) Check(a Answer) []Violation {
	var f faults
	letters := f.letters(p.Givens, a)
	for _, c := range p.Givens.Where(TakesLetter) {
		if letters.At(c) == "" {
			f.add("empty-cell", "this cell needs a letter", c)
		}
	}
	f.spellEachOnce(p.Words, letters, p.Slots())
	return f
}

// Clues implements Puzzle.
func (p *CrissCross) Clues() []Shape {
	return slices.Concat(drawBoard(letterBoard(p.Givens), GridLine), drawLetters(p.Givens), drawWordList(p.Words, p.Givens.Rows, p.Givens.Cols))
}

// Draw implements Puzzle.
func (p *CrissCross) Draw(a Answer) []Shape { return drawWritten(p.Givens, a) }
