package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Pentominous is a puzzle of the genre pentominous.
type Pentominous struct {
	Board    Regions   // 1 on the board and 0 off it
	Letters  Grid[int] // places in PentominoLetters
	Variants Variants  // a cell's value is its pentomino's place in PentominoLetters
}

// Rules implements Puzzle.
func (*Pentominous) Rules() string {
	return "Cut the board along its lines into pentominoes, regions of five cells. Two with the same shape never share " +
		"an edge, however they are turned or mirrored. A letter names the shape of its cell's pentomino: " +
		"F, I, L, N, P, T, U, V, W, X, Y or Z. A cell's value is that letter, in alphabetical order."
}

// Blank implements Puzzle.
func (p *Pentominous) Blank() Answer { return undivided(p.Board) }

// Check implements Puzzle.
func (p *Pentominous) Check(a Answer) []Violation {
	var f faults
	pieces := f.division(p.Board, a.Regions)
	f.fiveEach(pieces)
	letters := PieceValues(p.Board.Rows, p.Board.Cols, pieces, PentominoIndex)
	f.twins("same-shape", "two pentominoes of the same shape share this edge", a.Regions, letters)
	for c, want := range p.Letters.All() {
		if want >= 0 && letters.At(c) != want {
			f.add("letter", fmt.Sprintf("this cell's region does not have the shape %c", PentominoLetters[want]), c)
		}
	}
	return append(f, p.Variants.Check(letters)...)
}

// Clues implements Puzzle.
func (p *Pentominous) Clues() []Shape {
	shapes := drawBoard(p.Board, DashedLine)
	for c, n := range p.Letters.All() {
		if n >= 0 {
			shapes = append(shapes, label(c.Centre(), PentominoLetters[n:n+1]))
		} else if n == Unknown {
			shapes = append(shapes, label(c.Centre(), clueText(n)))
		}
	}
	if len(p.Variants.Thermometers) > 0 {
		order := strings.Join(strings.Split(PentominoLetters, ""), " ")
		shapes = append(shapes, Shape{Kind: Caption, Points: []Point{{0, -0.6}}, Text: order, Size: 0.3})
	}
	return slices.Concat(p.Variants.around(p.Board.Rows, p.Board.Cols, shapes), drawPentominoBank(p.Board.Rows, p.Board.Cols))
}

// Draw implements Puzzle.
func (p *Pentominous) Draw(a Answer) []Shape { return drawDivision(a.Regions) }

// drawPentominoBank draws the twelve shapes with their letters, small, beneath a board.
func drawPentominoBank(rows, cols int) []Shape {
	const unit, gap, lineHeight = 0.2, 0.4, 1.3
	var shapes []Shape
	corner := Point{0, float64(rows) + 0.9}
	for i, shape := range Pentominoes() {
		width, height := 0.0, 0.0
		for _, c := range shape {
			width, height = max(width, unit*float64(c.Col+1)), max(height, unit*float64(c.Row+1))
		}
		if height > 3.5*unit {
			shape, width = shape.Turned(), height
		}
		if corner.X+width > float64(max(cols, 4)) {
			corner = Point{0, corner.Y + lineHeight}
		}
		for _, c := range shape {
			centre := corner.Add(unit*c.Centre().X, unit*c.Centre().Y)
			shapes = append(shapes, Shape{Kind: Square, Points: []Point{centre}, Tone: Grey, Size: 0.9 * unit})
		}
		shapes = append(shapes, Shape{Kind: Label, Points: []Point{corner.Add(width/2, 4.3*unit)}, Text: PentominoLetters[i : i+1], Size: 0.25})
		corner.X += width + gap
	}
	return shapes
}
