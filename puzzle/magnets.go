package puzzle

import "fmt"

// Magnets is a puzzle of the genre magnets.
type Magnets struct {
	Givens   Grid[string]  // a pole, Empty, or Shaded for a cell that has no pole
	Dominoes Regions       // a region of one cell has no pole
	Counts   Sides[[2]int] // of pluses and of minuses, at the top and on the left
	Optimize bool
}

// Poles returns the tokens for plus and minus, in the order of a clue's two counts.
func Poles() [2]string { return [2]string{"+", "-"} }

// Rules implements Puzzle.
func (*Magnets) Rules() string {
	return "Give each domino a plus in one half and a minus in the other, or leave it empty. Like poles never share " +
		"an edge. The outside numbers count the pluses and the minuses in their row or column. A lone cell stays empty."
}

// Blank implements Puzzle.
func (p *Magnets) Blank() Answer { return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)} }

// Check implements Puzzle.
func (p *Magnets) Check(a Answer) []Violation {
	var f faults
	poles := [2]Grid[bool]{a.holding(Poles()[0]), a.holding(Poles()[1])}
	charged := func(c Cell) bool { return poles[0].At(c) || poles[1].At(c) }
	for c, token := range a.Cells.All() {
		switch given := p.Givens.At(c); {
		case token != Empty && !charged(c):
			f.add("pole", "this cell may only hold a plus or a minus", c)
		case given == Shaded && charged(c), given != Shaded && given != Empty && given != token:
			f.add("given", "this cell differs from what is given", c)
		}
	}
	for _, domino := range RegionCells(p.Dominoes) {
		if countTrue(poles[0], domino) != countTrue(poles[1], domino) {
			f.add("magnet", "a domino holds one plus and one minus, or nothing", domino...)
		}
	}
	for _, pair := range a.Cells.NeighbourPairs() {
		if charged(pair[0]) && a.Cells.At(pair[0]) == a.Cells.At(pair[1]) {
			f.add("like-poles", "two like poles share an edge", pair[:]...)
		}
	}
	for place, counts := range p.Counts.All(a.Cells.Rows, a.Cells.Cols) {
		for i, want := range counts {
			if n := countTrue(poles[i], place.Lane); want >= 0 && n != want {
				f.add("count", fmt.Sprintf("this row or column has %d %s, not %d", n, []string{"pluses", "minuses"}[i], want), place.Lane...)
			}
		}
	}
	return f
}

// Objective counts the cells that hold a pole.
func (p *Magnets) Objective(a Answer) int {
	return len(a.Cells.Where(func(token string) bool { return token != Empty }))
}

// Clues implements Puzzle. The pluses' counts are the outer line and the minuses' the inner, headed in the corner.
func (p *Magnets) Clues() []Shape {
	var shapes []Shape
	for c, given := range p.Givens.All() {
		if given == Shaded {
			shapes = append(shapes, at(Fill, c.Centre(), Grey))
		}
		shapes = append(shapes, drawPole(c, given)...)
	}
	shapes = append(shapes, drawBoard(p.Dominoes, GridLine)...)
	for i, pole := range Poles() {
		shapes = append(shapes, drawPole(Cell{i - 2, i - 2}, pole)...)
	}
	for place, counts := range p.Counts.All(p.Givens.Rows, p.Givens.Cols) {
		outer := place.Cell.Step(toward(place.Lane[0], place.Cell))
		for i, c := range []Cell{outer, place.Cell} {
			if counts[i] != NoClue {
				shapes = append(shapes, label(c.Centre(), clueText(counts[i])))
			}
		}
	}
	return shapes
}

// Draw implements Puzzle.
func (p *Magnets) Draw(a Answer) []Shape {
	var shapes []Shape
	for c, token := range a.Cells.All() {
		if token != p.Givens.At(c) {
			shapes = append(shapes, drawPole(c, token)...)
		}
	}
	return shapes
}

// drawPole draws a plus or a minus, and nothing for any other token.
func drawPole(c Cell, token string) []Shape {
	switch token {
	case Poles()[0]:
		return []Shape{label(c.Centre(), "+")}
	case Poles()[1]:
		return []Shape{label(c.Centre(), "−")}
	}
	return nil
}
