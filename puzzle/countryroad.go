package puzzle

import "fmt"

// CountryRoad is a puzzle of the genre country-road.
type CountryRoad struct {
	NumberedRegions
}

// Rules implements Puzzle.
func (*CountryRoad) Rules() string {
	return "Draw one loop through the centres of some cells, visiting each bold region exactly once. A number counts the cells " +
		"of its region that the loop passes. Of two cells that face each other across a bold border, it passes at least one."
}

// Blank implements Puzzle.
func (p *CountryRoad) Blank() Answer { return blankLoop(p.Regions) }

// Check implements Puzzle.
func (p *CountryRoad) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	for _, cells := range RegionCells(p.Regions) {
		if n := len(visitsTo(a.Lines, cells)); n != 1 {
			f.add("visits", fmt.Sprintf("the loop visits this region %d times, not once", n), cells...)
		}
	}
	visited := MapGrid(a.Lines, func(_ Cell, arms Arms) bool { return arms != 0 })
	for _, region := range p.Cages() {
		if n := countTrue(visited, region.Cells); n != *region.Value {
			f.add("number", fmt.Sprintf("the loop passes %d of this region's cells, not %d", n, *region.Value), region.Cells...)
		}
	}
	for _, pair := range p.Regions.NeighbourPairs() {
		if c, d := pair[0], pair[1]; p.Regions.At(c) != p.Regions.At(d) && !visited.At(c) && !visited.At(d) {
			f.add("border", "the loop misses the cells on both sides of this border", c, d)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *CountryRoad) Clues() []Shape {
	printed := NumberedRegions{p.Regions, NewGrid(p.Regions.Rows, p.Regions.Cols, NoClue)}
	regions := RegionCells(p.Regions)
	for c, n := range p.Numbers.All() {
		if n != NoClue {
			printed.Numbers.Set(regions[p.Regions.At(c)-1][0], n)
		}
	}
	return printed.draw()
}

// Draw implements Puzzle.
func (*CountryRoad) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
