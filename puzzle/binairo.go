package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Binairo is a puzzle of the genre binairo.
type Binairo struct {
	Givens Grid[int] // 0, 1 or NoClue
}

// Rules implements Puzzle.
func (*Binairo) Rules() string {
	return "Write 0 or 1 in every cell so that each row and each column has as many of one as of the other, and never " +
		"three alike side by side. No two rows are the same, and no two columns. In a puzzle of circles or squares, white is 0 and black is 1."
}

// Blank implements Puzzle.
func (p *Binairo) Blank() Answer { return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)} }

// Check implements Puzzle.
func (p *Binairo) Check(a Answer) []Violation {
	var f faults
	digits := MapGrid(a.Cells, func(c Cell, token string) string {
		if token != "0" && token != "1" {
			f.add("digit", "this cell needs a 0 or a 1", c)
			return Empty
		}
		if given := p.Givens.At(c); given != NoClue && clueText(given) != token {
			f.add("given", "this cell differs from what is given", c)
		}
		return token
	})
	lanes := digits.Lanes()
	for _, parallel := range [][][]Cell{lanes[:digits.Rows], lanes[digits.Rows:]} {
		seen := map[string][]Cell{}
		for _, lane := range parallel {
			text := strings.Join(digits.Pick(lane), "")
			if i := max(strings.Index(text, "000"), strings.Index(text, "111")); i >= 0 {
				f.add("three-alike", "three equal digits stand side by side", lane[i:i+3]...)
			}
			if zeros, ones := strings.Count(text, "0"), strings.Count(text, "1"); max(zeros, ones) > len(lane)/2 {
				f.add("lane-count", fmt.Sprintf("this row or column has %d zeros and %d ones", zeros, ones), lane...)
			}
			if twin := seen[text]; twin != nil && !strings.Contains(text, Empty) {
				f.add("twins", "these two rows or columns are the same", slices.Concat(twin, lane)...)
			}
			seen[text] = lane
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Binairo) Clues() []Shape {
	return append(drawBoard(wholeBoard(p.Givens.Rows, p.Givens.Cols), GridLine), drawNumbers(p.Givens)...)
}

// Draw implements Puzzle.
func (p *Binairo) Draw(a Answer) []Shape {
	return drawEntries(a, func(c Cell) bool { return p.Givens.At(c) != NoClue })
}
