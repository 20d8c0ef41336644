package puzzle

import "fmt"

// LiarLoop is a puzzle of the genre liar-loop.
type LiarLoop struct {
	NumberedRegions
}

// Rules implements Puzzle.
func (*LiarLoop) Rules() string {
	return "Draw one loop through the centres of all cells. In no single visit to a bold region does the loop pass exactly as many cells as that region's number."
}

// Blank implements Puzzle.
func (p *LiarLoop) Blank() Answer { return blankLoop(p.Regions) }

// Check implements Puzzle.
func (p *LiarLoop) Check(a Answer) []Violation {
	var f faults
	f.fullLoop(a.Lines)
	for _, region := range p.Cages() {
		for _, visit := range visitsTo(a.Lines, region.Cells) {
			if len(visit) == *region.Value {
				f.add("visit", fmt.Sprintf("this visit passes %d cells, which its region forbids", len(visit)), visit...)
			}
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *LiarLoop) Clues() []Shape { return p.draw() }

// Draw implements Puzzle.
func (p *LiarLoop) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
