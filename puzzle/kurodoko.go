package puzzle

// Kurodoko is a puzzle of the genre kurodoko.
type Kurodoko struct {
	Numbers Grid[int]
}

// Rules implements Puzzle.
func (*Kurodoko) Rules() string {
	return scatteredRules + "A circle is never shaded. Its number counts its own cell and those that it sees " +
		"along its row and column before a shaded cell blocks the view."
}

// Blank implements Puzzle.
func (p *Kurodoko) Blank() Answer {
	return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Kurodoko) Check(a Answer) []Violation {
	var f faults
	f.scattered(a)
	f.cellsSeen(p.Numbers, p.Values(a))
	return f
}

// Values returns the number that each unshaded cell would hold, and NoClue for a shaded cell.
func (*Kurodoko) Values(a Answer) Grid[int] { return new(Cave).Values(a) }

// Clues implements Puzzle.
func (p *Kurodoko) Clues() []Shape { return drawCircledBoard(p.Numbers) }

// Draw implements Puzzle.
func (*Kurodoko) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
