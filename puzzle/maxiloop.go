package puzzle

import (
	"fmt"
	"slices"
)

// MaxiLoop is a puzzle of the genre maxi-loop.
type MaxiLoop struct {
	NumberedRegions
	ExtraRegions []Cage // each with a value
}

// Rules implements Puzzle.
func (*MaxiLoop) Rules() string {
	return "Draw one loop through the centres of all cells. A number is the most cells that the loop passes in any one visit to its bold region."
}

// Blank implements Puzzle.
func (p *MaxiLoop) Blank() Answer { return blankLoop(p.Regions) }

// Check implements Puzzle.
func (p *MaxiLoop) Check(a Answer) []Violation {
	var f faults
	f.fullLoop(a.Lines)
	check := func(rule, name string, cages []Cage) {
		for _, cage := range cages {
			longest := 0
			for _, visit := range visitsTo(a.Lines, cage.Cells) {
				longest = max(longest, len(visit))
			}
			if longest != *cage.Value {
				f.add(rule, fmt.Sprintf("the longest visit to this %s passes %d cells, not %d", name, longest, *cage.Value), cage.Cells...)
			}
		}
	}
	check("longest-visit", "region", p.Cages())
	check("extra-region", "cage", p.ExtraRegions)
	return f
}

// Clues implements Puzzle.
func (p *MaxiLoop) Clues() []Shape {
	shapes := p.draw()
	for _, cage := range p.ExtraRegions {
		// The bottom right corner is free of the regions' numbers.
		corner := []Point{slices.MaxFunc(cage.Cells, Cell.Compare).Centre().Add(0.25, 0.25)}
		shapes = append(append(shapes, drawCage(cage.Cells)...),
			Shape{Kind: Circle, Points: corner, Tone: White, Size: 0.4},
			Shape{Kind: Label, Points: corner, Text: clueText(*cage.Value), Size: 0.24})
	}
	return shapes
}

// Draw implements Puzzle.
func (p *MaxiLoop) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
