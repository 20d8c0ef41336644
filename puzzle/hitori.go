package puzzle

import "fmt"

// Hitori is a puzzle of the genre hitori.
type Hitori struct {
	Numbers Grid[int]
}

// Rules implements Puzzle.
func (*Hitori) Rules() string {
	return scatteredRules + "No number is left unshaded twice in a row or column. " +
		"A question mark or an empty cell is assumed to equal no other."
}

// Blank implements Puzzle.
func (p *Hitori) Blank() Answer { return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)} }

// Check implements Puzzle.
func (p *Hitori) Check(a Answer) []Violation {
	var f faults
	shaded := f.scattered(a)
	first := map[int]Cell{}
	for _, lane := range shaded.Lanes() {
		clear(first)
		for _, c := range lane {
			n := p.Numbers.At(c)
			switch other, repeated := first[n]; {
			case n < 0 || shaded.At(c):
			case repeated:
				f.add("repeat", fmt.Sprintf("%d is left twice in this row or column", n), other, c)
			default:
				first[n] = c
			}
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Hitori) Clues() []Shape {
	return append(drawBoard(wholeBoard(p.Numbers.Rows, p.Numbers.Cols), GridLine), drawNumbers(p.Numbers)...)
}

// Draw implements Puzzle.
func (*Hitori) Draw(a Answer) []Shape { return drawTinted(a) }
