package puzzle

import "fmt"

// Norinori is a puzzle of the genre norinori.
type Norinori struct {
	Regions Regions
}

// Rules implements Puzzle.
func (*Norinori) Rules() string {
	return "Shade two cells in every bold region. Each shaded cell shares an edge with exactly one other, " +
		"which may lie in another region, so that the shading forms dominoes."
}

// Blank implements Puzzle.
func (p *Norinori) Blank() Answer {
	return Answer{Cells: NewGrid(p.Regions.Rows, p.Regions.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Norinori) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	for _, region := range RegionCells(p.Regions) {
		if n := countTrue(shaded, region); n != 2 {
			f.add("region-count", fmt.Sprintf("this region has %d shaded cells, not 2", n), region...)
		}
	}
	for _, area := range shaded.Areas(isTrue, nil) {
		if len(area) != 2 {
			f.add("domino", "this shading is not a domino", area...)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *Norinori) Clues() []Shape { return drawBoard(p.Regions, GridLine) }

// Draw implements Puzzle.
func (*Norinori) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
