package puzzle

import "fmt"

// Geradeweg is a puzzle of the genre geradeweg.
type Geradeweg struct {
	Numbers Grid[int] // Unknown for an empty circle
}

// Rules implements Puzzle.
func (*Geradeweg) Rules() string {
	return "Draw one loop through the centres of some cells, passing every clue. Each straight piece of the loop that touches " +
		"a clue is as many steps long as its number. An empty circle stands for any one number."
}

// Blank implements Puzzle.
func (p *Geradeweg) Blank() Answer { return blankLoop(p.Numbers) }

// Check implements Puzzle.
func (p *Geradeweg) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	for c, want := range p.Numbers.All() {
		if want == NoClue {
			continue
		}
		if a.Lines.At(c) == 0 {
			f.add("unvisited", "the loop misses this clue", c)
		}
		for _, d := range []Direction{Up, Right} {
			switch n := segmentLength(a.Lines, c, d) + segmentLength(a.Lines, c, d.Opposite()); {
			case n == 0:
			case want == Unknown:
				want = n
			case n != want:
				f.add("length", fmt.Sprintf("a straight piece at this clue is %d long, not %d", n, want), c)
			}
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Geradeweg) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Numbers.Rows, p.Numbers.Cols), DashedLine)
	for c, n := range p.Numbers.All() {
		if n != NoClue {
			shapes = append(shapes, Pearl{White, n}.draw(c)...)
		}
	}
	return shapes
}

// Draw implements Puzzle.
func (p *Geradeweg) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
