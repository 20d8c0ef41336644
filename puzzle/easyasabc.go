package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// EasyAsABC is a puzzle of the genre easy-as-abc. Its clues are places in Letters, counted from 1, or NoClue.
type EasyAsABC struct {
	Letters []string
	Givens  Grid[int]
	First   Sides[int]
}

// Rules implements Puzzle.
func (*EasyAsABC) Rules() string {
	return "Write each of the listed letters once in every row and column, and leave the other cells empty. " +
		"An outside letter is the nearest one in its row or column."
}

// Blank implements Puzzle.
func (p *EasyAsABC) Blank() Answer {
	return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)}
}

// Check implements Puzzle.
func (p *EasyAsABC) Check(a Answer) []Violation {
	var f faults
	for c, token := range a.Cells.All() {
		if token != Empty && !slices.Contains(p.Letters, token) {
			f.add("token", "this cell can hold only one of the letters "+strings.Join(p.Letters, ""), c)
		}
		if given := p.Givens.At(c); given > 0 && token != p.Letters[given-1] {
			f.add("given", "this cell's given letter is "+p.Letters[given-1], c)
		}
	}
	for _, lane := range a.Cells.Lanes() {
		times := map[string]int{}
		for _, c := range lane {
			times[a.Cells.At(c)]++
		}
		if i := slices.IndexFunc(p.Letters, func(letter string) bool { return times[letter] != 1 }); i >= 0 {
			f.add("once", fmt.Sprintf("this row or column has %s %d times, not once", p.Letters[i], times[p.Letters[i]]), lane...)
		}
	}
	for place, want := range p.First.All(a.Cells.Rows, a.Cells.Cols) {
		if want > 0 && FirstEntry(a.Cells.Pick(place.Lane)) != p.Letters[want-1] {
			f.add("first", "the nearest letter from this side is not "+p.Letters[want-1], place.Lane...)
		}
	}
	return f
}

// FirstEntry returns the first token that is not Empty, or else Empty.
func FirstEntry(tokens []string) string {
	if i := slices.IndexFunc(tokens, func(token string) bool { return token != Empty }); i >= 0 {
		return tokens[i]
	}
	return Empty
}

// Clues implements Puzzle.
func (p *EasyAsABC) Clues() []Shape {
	size := p.Givens.Rows
	shapes := drawBoard(wholeBoard(size, size), GridLine)
	write := func(c Cell, letter int) {
		if letter > 0 {
			shapes = append(shapes, label(c.Centre(), p.Letters[letter-1]))
		}
	}
	for c, given := range p.Givens.All() {
		write(c, given)
	}
	for place, first := range p.First.All(size, size) {
		write(place.Cell, first)
	}
	text := "(" + p.letterRange() + ")"
	start := max(float64(size)-0.28*float64(utf8.RuneCountInString(text)), 0)
	return append(shapes, Shape{Kind: Caption, Points: []Point{{start, -1.5}}, Text: text})
}

// letterRange names the letters by the first and the last, if they follow one another.
func (p *EasyAsABC) letterRange() string {
	all := []rune(strings.Join(p.Letters, ""))
	for i, letter := range all[1:] {
		if letter != all[i]+1 {
			return string(all)
		}
	}
	return p.Letters[0] + "-" + p.Letters[len(p.Letters)-1]
}

// Draw implements Puzzle.
func (p *EasyAsABC) Draw(a Answer) []Shape { return drawNewDigits(a, p.Givens) }
