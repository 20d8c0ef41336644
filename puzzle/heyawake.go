package puzzle

import "fmt"

// Heyawake is a puzzle of the genre heyawake.
type Heyawake struct {
	NumberedRegions
}

// Rules implements Puzzle.
func (*Heyawake) Rules() string {
	return scatteredRules + "A number is how many cells of its bold room are shaded, and its own cell may be one of them. " +
		"No straight line of unshaded cells crosses two bold borders."
}

// Blank implements Puzzle.
func (p *Heyawake) Blank() Answer {
	return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Heyawake) Check(a Answer) []Violation {
	var f faults
	shaded := f.scattered(a)
	for _, room := range p.Cages() {
		if n := countTrue(shaded, room.Cells); n != *room.Value {
			f.add("number", fmt.Sprintf("this room has %d shaded cells, not %d", n, *room.Value), room.Cells...)
		}
	}
	for _, lane := range shaded.Lanes() {
		for len(lane) > 0 {
			line, borders := lane[:leadingRun(shaded, lane, false)], 0
			for i := 1; i < len(line); i++ {
				if p.Regions.At(line[i]) != p.Regions.At(line[i-1]) {
					borders++
				}
			}
			if borders > 1 {
				f.add("two-borders", fmt.Sprintf("this unshaded line crosses %d borders", borders), line...)
			}
			lane = lane[max(len(line), 1):]
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Heyawake) Clues() []Shape {
	shapes := drawBoard(p.Regions, GridLine)
	for _, room := range p.Cages() {
		shapes = append(shapes, label(room.Cells[0].Centre(), clueText(*room.Value)))
	}
	return shapes
}

// Draw implements Puzzle.
func (*Heyawake) Draw(a Answer) []Shape { return drawTinted(a) }
