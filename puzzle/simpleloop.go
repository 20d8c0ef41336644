package puzzle

// SimpleLoop is a puzzle of the genre simple-loop.
type SimpleLoop struct {
	Blocked Grid[bool]
}

// Rules implements Puzzle.
func (*SimpleLoop) Rules() string {
	return "Draw one loop through the centres of all the white cells, and of no black one. It never touches or crosses itself."
}

// Blank implements Puzzle.
func (p *SimpleLoop) Blank() Answer { return blankLoop(p.Blocked) }

// Check implements Puzzle.
func (p *SimpleLoop) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	for c, blocked := range p.Blocked.All() {
		if visited := a.Lines.At(c) != 0; blocked && visited {
			f.add("blocked", "the loop runs through a black cell", c)
		} else if !blocked && !visited {
			f.add("unvisited", "the loop misses this cell", c)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *SimpleLoop) Clues() []Shape { return drawBlockedBoard(p.Blocked) }

// drawBlockedBoard draws a ruled rectangle in which some cells are black.
func drawBlockedBoard(blocked Grid[bool]) []Shape {
	var shapes []Shape
	for _, c := range blocked.Where(isTrue) {
		shapes = append(shapes, at(Fill, c.Centre(), Black))
	}
	return append(shapes, drawBoard(wholeBoard(blocked.Rows, blocked.Cols), GridLine)...)
}

// Draw implements Puzzle.
func (*SimpleLoop) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
