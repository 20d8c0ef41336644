package puzzle

import (
	"fmt"
	"slices"
)

// CastleWall is a puzzle of the genre castle-wall.
type CastleWall struct {
	Towers   Grid[*Tower] // nil in a cell that the loop may enter
	Optimize bool
}

// Tower is a cell that the loop avoids: White inside it, Black outside it, or Grey on either side.
type Tower struct {
	Pointer
	Tone Tone
}

// Rules implements Puzzle.
func (*CastleWall) Rules() string {
	return "Draw one loop through the centres of some cells, avoiding the outlined ones. White outlined cells lie inside the loop, " +
		"black ones outside it and grey ones on either side. A number counts the steps from cell to cell that the loop " +
		"takes along its row or column, on the side that the arrow points to."
}

// Blank implements Puzzle.
func (p *CastleWall) Blank() Answer { return blankLoop(p.Towers) }

// Check implements Puzzle.
func (p *CastleWall) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	closed := len(f) == 0
	armsAhead := func(c Cell, ahead, arm Direction) int {
		return len(slices.DeleteFunc(a.Lines.Pick(a.Lines.Ray(c, ahead)), func(arms Arms) bool { return !arms.Has(arm) }))
	}
	for c, tower := range p.Towers.All() {
		if tower == nil {
			continue
		}
		switch inside := armsAhead(c, Left, Up)%2 == 1; {
		case a.Lines.At(c) != 0:
			f.add("blocked", "the loop enters an outlined cell", c)
		case closed && tower.Tone == White && !inside:
			f.add("inside", "this white cell is outside the loop", c)
		case closed && tower.Tone == Black && inside:
			f.add("outside", "this black cell is inside the loop", c)
		}
		if n := armsAhead(c, tower.Direction, tower.Direction); tower.Number >= 0 && n != tower.Number {
			f.add("number", fmt.Sprintf("this arrow points at %d steps of the loop, not %d", n, tower.Number), c)
		}
	}
	return f
}

// Objective counts the cells on the loop.
func (p *CastleWall) Objective(a Answer) int {
	return len(a.Lines.Where(func(arms Arms) bool { return arms != 0 }))
}

// Clues implements Puzzle.
func (p *CastleWall) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Towers.Rows, p.Towers.Cols), GridLine)
	for c, tower := range p.Towers.All() {
		if tower != nil {
			shapes = append(append(shapes, tower.drawBlock(c)...), tower.draw(c, inkOn(tower.Tone))...)
		}
	}
	return shapes
}

// Draw implements Puzzle.
func (p *CastleWall) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }

// drawBlock draws the filled and outlined cell.
func (t Tower) drawBlock(c Cell) []Shape {
	shapes := []Shape{at(Fill, c.Centre(), t.Tone)}
	for _, d := range Directions() {
		shapes = append(shapes, Shape{Kind: Border, Points: edgeOf(c, d)})
	}
	return shapes
}
