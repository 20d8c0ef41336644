package puzzle

import (
	"fmt"
	"slices"
)

// StarBattle is a puzzle of the genre star-battle.
type StarBattle struct {
	Regions Regions
	Stars   int
}

// Rules implements Puzzle.
func (*StarBattle) Rules() string {
	return "Put stars in cells so that every row, every column and every bold region has the given " +
		"number of them. No two stars touch, even at a corner."
}

// StarToken is a star in an answer.
const StarToken = "*"

// Blank implements Puzzle.
func (p *StarBattle) Blank() Answer {
	return Answer{Cells: NewGrid(p.Regions.Rows, p.Regions.Cols, Empty)}
}

// Check implements Puzzle.
func (p *StarBattle) Check(a Answer) []Violation {
	var f faults
	stars := f.markedCells(a, StarToken)
	count := func(rule, name string, groups [][]Cell) {
		for _, cells := range groups {
			if n := countTrue(stars, cells); n != p.Stars {
				f.add(rule, fmt.Sprintf("this %s has %d stars, not %d", name, n, p.Stars), cells...)
			}
		}
	}
	count("lane-count", "row or column", p.Regions.Lanes())
	count("region-count", "region", RegionCells(p.Regions))
	for _, c := range stars.Where(isTrue) {
		if countTrue(stars, stars.Touching(c)) > 0 {
			f.add("touching", "this star touches another", c)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *StarBattle) Clues() []Shape {
	corner := Point{float64(p.Regions.Cols), -0.5}
	return slices.Concat(drawBoard(p.Regions, GridLine), []Shape{
		label(corner.Add(-1.2, 0), clueText(p.Stars)), at(Star, corner.Add(-0.5, 0), Black),
	})
}

// Draw implements Puzzle.
func (p *StarBattle) Draw(a Answer) []Shape { return drawEach(a, StarToken, Star) }
