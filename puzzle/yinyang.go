package puzzle

import "fmt"

// The tokens of Yin-Yang.
const (
	WhiteStone = "o"
	BlackStone = "@"
)

// YinYang is a puzzle of the genre yin-yang.
type YinYang struct {
	Givens Grid[string] // WhiteStone, BlackStone or Empty
}

// Rules implements Puzzle.
func (*YinYang) Rules() string {
	return "Put a white or a black circle in every cell. The cells of each colour are all joined by their edges, " +
		"and never fill a 2 by 2 square."
}

// Blank implements Puzzle.
func (p *YinYang) Blank() Answer { return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)} }

// Check implements Puzzle.
func (p *YinYang) Check(a Answer) []Violation {
	var f faults
	for c, token := range a.Cells.All() {
		if token != WhiteStone && token != BlackStone {
			f.add("token", fmt.Sprintf("expected %q or %q, not %.20q", WhiteStone, BlackStone, token), c)
		} else if given := p.Givens.At(c); given != Empty && given != token {
			f.add("given", "this cell must keep its given circle", c)
		}
	}
	for _, colour := range []string{WhiteStone, BlackStone} {
		stones := a.holding(colour)
		f.oneArea(stones, "these circles are cut off from the rest of their colour")
		f.noPool(stones, "this 2 by 2 square is all of one colour")
	}
	return f
}

// Clues implements Puzzle.
func (p *YinYang) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Givens.Rows, p.Givens.Cols), GridLine)
	for c, token := range p.Givens.All() {
		shapes = append(shapes, drawStone(c, token)...)
	}
	return shapes
}

// Draw implements Puzzle.
func (p *YinYang) Draw(a Answer) []Shape {
	var shapes []Shape
	for c, token := range a.Cells.All() {
		if p.Givens.At(c) == Empty {
			shapes = append(shapes, drawStone(c, token)...)
		}
	}
	return shapes
}

func drawStone(c Cell, token string) []Shape {
	const diameter = 0.7
	tone, isStone := map[string]Tone{WhiteStone: White, BlackStone: Black}[token]
	if !isStone {
		return nil
	}
	return []Shape{{Kind: Circle, Points: []Point{c.Centre()}, Tone: tone, Size: diameter}}
}
