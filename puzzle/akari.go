package puzzle

import "fmt"

// Akari is a puzzle of the genre akari.
type Akari struct {
	Walls Grid[int] // NoClue for an open cell, and Unknown for a wall without a number
}

// BulbToken is a bulb in an answer.
const BulbToken = "*"

// Rules implements Puzzle.
func (*Akari) Rules() string {
	return "Put bulbs in white cells so that every white cell is lit. A bulb lights its own cell, and its row and column " +
		"as far as the first black cell each way. No bulb lights another. A number counts the bulbs that share an edge with its cell."
}

// Blank implements Puzzle.
func (p *Akari) Blank() Answer { return Answer{Cells: NewGrid(p.Walls.Rows, p.Walls.Cols, Empty)} }

// Check implements Puzzle.
func (p *Akari) Check(a Answer) []Violation {
	var f faults
	bulbs := f.markedCells(a, BulbToken)
	lit := bulbs.Clone()
	for _, c := range bulbs.Where(isTrue) {
		if p.Walls.At(c) != NoClue {
			f.add("on-wall", "this bulb is in a black cell", c)
			continue
		}
		for _, d := range Directions() {
			n := c.Step(d)
			for ; lit.Has(n) && p.Walls.At(n) == NoClue && !bulbs.At(n); n = n.Step(d) {
				lit.Set(n, true)
			}
			if bulbs.At(n) && p.Walls.At(n) == NoClue && (d == Right || d == Down) {
				f.add("facing", "these bulbs light each other", c, n)
			}
		}
	}
	for c, want := range p.Walls.All() {
		if want == NoClue && !lit.At(c) {
			f.add("dark", "no bulb lights this cell", c)
		}
		if want < 0 {
			continue
		}
		if n := countTrue(bulbs, bulbs.Neighbours(c)); n != want {
			f.add("number", fmt.Sprintf("this number has %d bulbs beside it, not %d", n, want), c)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Akari) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Walls.Rows, p.Walls.Cols), GridLine)
	var numbers []Shape
	for c, n := range p.Walls.All() {
		if n != NoClue {
			shapes = append(shapes, at(Fill, c.Centre(), Black))
		}
		if n >= 0 {
			numbers = append(numbers, Shape{Kind: Label, Points: []Point{c.Centre()}, Text: clueText(n), Tone: White})
		}
	}
	return append(shapes, numbers...)
}

// Draw implements Puzzle.
func (*Akari) Draw(a Answer) []Shape { return drawEach(a, BulbToken, Bulb) }
