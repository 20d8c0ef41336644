package puzzle

// Masyu is a puzzle of the genre masyu.
type Masyu struct {
	Pearls Grid[*Pearl] // without numbers
}

// Rules implements Puzzle.
func (*Masyu) Rules() string {
	return "Draw one loop through the centres of some cells, passing every circle. It goes straight through a white circle, and turns " +
		"in the cell before it, the cell after it, or both. It turns at a black circle, and goes straight through the cells before and after."
}

// Blank implements Puzzle.
func (p *Masyu) Blank() Answer { return blankLoop(p.Pearls) }

// Check implements Puzzle.
func (p *Masyu) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	for c, pearl := range p.Pearls.All() {
		if pearl == nil {
			continue
		}
		arms, turnBeside := a.Lines.At(c), false
		for _, d := range Directions() {
			turnBeside = turnBeside || arms.Has(d) && a.Lines.At(c.Step(d)).turns()
		}
		switch {
		case arms == 0:
			f.add("unvisited", "the loop misses this circle", c)
		case pearl.Tone == White && arms.turns():
			f.add("white-straight", "the loop turns at this white circle", c)
		case pearl.Tone == White && !turnBeside:
			f.add("white-turn", "the loop turns on neither side of this white circle", c)
		case pearl.Tone == Black && !arms.turns():
			f.add("black-turn", "the loop does not turn at this black circle", c)
		case pearl.Tone == Black && turnBeside:
			f.add("black-straight", "the loop turns next to this black circle", c)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Masyu) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Pearls.Rows, p.Pearls.Cols), GridLine)
	for c, pearl := range p.Pearls.All() {
		if pearl != nil {
			shapes = append(shapes, pearl.draw(c)...)
		}
	}
	return shapes
}

// Draw implements Puzzle.
func (*Masyu) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
