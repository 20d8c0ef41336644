package puzzle

import "slices"

// Pointer is a clue that counts something in one direction. Its Number is NoClue if it has no arrow.
type Pointer struct {
	Number    int
	Direction Direction
}

// draw writes the clue in a cell.
func (p Pointer) draw(c Cell, tone Tone) []Shape {
	if p.Number == NoClue {
		return nil
	}
	shape := at(ArrowLabel, c.Centre(), tone)
	shape.Text, shape.Direction = clueText(p.Number), p.Direction
	return []Shape{shape}
}

// blankLoop is the empty answer to a puzzle whose loop runs through the cells of a grid.
func blankLoop[T any](g Grid[T]) Answer { return Answer{Lines: NewGrid(g.Rows, g.Cols, Arms(0))} }

// segmentLength counts the steps that a line runs straight on from a cell.
func segmentLength(lines Grid[Arms], c Cell, d Direction) int {
	steps := 0
	for ; lines.At(c).Has(d); c = c.Step(d) {
		steps++
	}
	return steps
}

// turns reports whether a line turns in its cell.
func (a Arms) turns() bool { return a&ArmsOf(Up, Down) != 0 && a&ArmsOf(Left, Right) != 0 }

// visitsTo splits some cells into the stretches that the lines run through without leaving them.
func visitsTo(lines Grid[Arms], cells []Cell) [][]Cell {
	left := make(map[Cell]bool, len(cells))
	for _, c := range cells {
		left[c] = lines.At(c) != 0
	}
	var visits [][]Cell
	for _, start := range cells {
		if !left[start] {
			continue
		}
		left[start] = false
		visit := []Cell{start}
		for i := 0; i < len(visit); i++ {
			for _, d := range Directions() {
				if next := visit[i].Step(d); lines.At(visit[i]).Has(d) && left[next] {
					left[next] = false
					visit = append(visit, next)
				}
			}
		}
		visits = append(visits, visit)
	}
	return visits
}

// fullLoop requires one loop through every cell.
func (f *faults) fullLoop(lines Grid[Arms]) {
	f.oneLoop(lines)
	if missed := lines.Where(func(a Arms) bool { return a == 0 }); len(missed) > 0 {
		f.add("unvisited", "the loop misses this cell", missed...)
	}
}

// NumberedRegions is a board of bold regions, each with at most one number in any of its cells.
type NumberedRegions struct {
	Regions Regions
	Numbers Grid[int]
}

// Cages lists the regions whose number is given.
func (b NumberedRegions) Cages() []Cage {
	var cages []Cage
	for _, cells := range RegionCells(b.Regions) {
		if n := slices.Max(b.Numbers.Pick(cells)); n >= 0 {
			cages = append(cages, Cage{Cells: cells, Value: &n})
		}
	}
	return cages
}

// draw puts the numbers in corners, clear of the loop.
func (b NumberedRegions) draw() []Shape {
	shapes := drawNumbers(b.Numbers)
	for i := range shapes {
		shapes[i].Kind = CornerLabel
	}
	return slices.Concat(drawBoard(b.Regions, DashedLine), shapes)
}

// inkOn returns the tone in which text shows on a background.
func inkOn(background Tone) Tone {
	if background == Black {
		return White
	}
	return Black
}

// Pearl is a White or Black circle on a loop. Its Number is Unknown if it is blank.
type Pearl struct {
	Tone   Tone
	Number int
}

func (p Pearl) draw(c Cell) []Shape {
	shapes := []Shape{at(Circle, c.Centre(), p.Tone)}
	if p.Number >= 0 {
		number := label(c.Centre(), clueText(p.Number))
		number.Tone, number.Size = inkOn(p.Tone), 0.4
		shapes = append(shapes, number)
	}
	return shapes
}
