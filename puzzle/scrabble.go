package puzzle

import "slices"

// Scrabble is a puzzle of the genre scrabble.
type Scrabble struct {
	Givens Grid[string] // a letter, "?" for some letter, Empty, or Unused, Shaded or OffBoard for a closed cell
	Words  []string
}

// Rules implements Puzzle.
func (*Scrabble) Rules() string {
	return "Write each listed word once, across or down, so that all the letters hang together and every word crosses another. " +
		"Each run of two or more letters, across or down, is one of the listed words. Given letters are part of the words."
}

// Blank implements Puzzle.
func (p *Scrabble) Blank() Answer { return blankLetters(p.Givens) }

// Check implements Puzzle.
func (p *Scrabble) Check(a Answer) []Violation {
	var f faults
	letters := f.letters(p.Givens, a)
	filled := MapGrid(letters, func(_ Cell, letter string) bool { return letter != "" })
	f.spellEachOnce(p.Words, letters, WordSlots(filled))
	// With two words or more, this also makes each cross another, and rules out a lone letter.
	f.oneArea(filled, "these letters are cut off from the rest")
	return f
}

// Clues implements Puzzle.
func (p *Scrabble) Clues() []Shape {
	return slices.Concat(drawBoard(letterBoard(p.Givens), GridLine), drawLetters(p.Givens), drawWordList(p.Words, p.Givens.Rows, p.Givens.Cols))
}

// Draw implements Puzzle.
func (p *Scrabble) Draw(a Answer) []Shape { return drawWritten(p.Givens, a) }
