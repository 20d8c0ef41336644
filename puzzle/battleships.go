package puzzle

import (
	"fmt"
	"slices"
)

// Battleships is a puzzle of the genre battleships.
type Battleships struct {
	Givens   Grid[Segment]
	Sides    Sides[int]
	Fleet    []int // ship lengths, longest first
	Optimize bool
}

// Segment is what a cell of Battleships holds, as the grid's token for it.
type Segment string

// The segments. A ship's end is the Symbol of the direction in which its round side points.
const (
	NoSegment      Segment = Empty
	WaterSegment   Segment = "~"
	SingleSegment  Segment = "@"
	MiddleSegment  Segment = "#"
	UnknownSegment Segment = "?" // some part of a ship
)

// EndSegment returns the end of a ship whose round side points in a direction.
func EndSegment(d Direction) Segment { return Segment(d.Symbol()) }

// Rules implements Puzzle.
func (*Battleships) Rules() string {
	return "Place the ships of the fleet along rows and columns so that no two touch, even at a corner. " +
		"A number outside the board counts the ship cells in its row or column. Waves are never part of a ship, " +
		"and a given piece is the part of a ship that its shape shows: an end, a middle, or a whole ship of one cell."
}

// Blank implements Puzzle.
func (p *Battleships) Blank() Answer {
	return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Battleships) Check(a Answer) []Violation {
	var f faults
	ship := f.markedCells(a, Shaded)
	f.shadedCounts(ship, p.Sides)
	for c, segment := range p.Segments(a).All() {
		given := p.Givens.At(c)
		if given != NoSegment && given != segment && (given != UnknownSegment || !ship.At(c)) {
			f.add("given", "this cell does not match what is printed in it", c)
		}
		for _, corner := range []Cell{c.Add(1, -1), c.Add(1, 1)} {
			if ship.At(c) && ship.At(corner) {
				f.add("touching", "ships touch or bend here", c, corner)
			}
		}
	}
	missing := slices.Clone(p.Fleet)
	for _, cells := range ship.Areas(isTrue, nil) {
		if i := slices.Index(missing, len(cells)); i >= 0 {
			missing = slices.Delete(missing, i, i+1)
		} else {
			f.add("fleet", fmt.Sprintf("the fleet has no ship of length %d left for these cells", len(cells)), cells...)
		}
	}
	for _, length := range slices.Compact(missing) {
		f.add("fleet", fmt.Sprintf("a ship of length %d is missing", length))
	}
	return f
}

// Segments tells what each cell of an answer would show if it were given.
func (*Battleships) Segments(a Answer) Grid[Segment] {
	ship := a.holding(Shaded)
	return MapGrid(ship, func(c Cell, here bool) Segment {
		if !here {
			return WaterSegment
		}
		segment := SingleSegment
		for _, d := range Directions() {
			if ship.At(c.Step(d)) {
				if segment != SingleSegment {
					return MiddleSegment
				}
				segment = EndSegment(d.Opposite())
			}
		}
		return segment
	})
}

// Objective counts the horizontal ships, which leaves out those of one cell.
func (p *Battleships) Objective(a Answer) int {
	return len(p.Segments(a).Where(func(s Segment) bool { return s == EndSegment(Left) }))
}

// Clues implements Puzzle.
func (p *Battleships) Clues() []Shape {
	rows, cols := p.Givens.Rows, p.Givens.Cols
	shapes := slices.Concat(drawBoard(wholeBoard(rows, cols), GridLine), drawSides(p.Sides, rows, cols))
	for c, given := range p.Givens.All() {
		if given != NoSegment {
			shapes = append(shapes, given.shape(c.Centre()))
		}
	}
	return append(shapes, p.drawFleet()...)
}

// drawFleet lays the ships out in small under the board, wrapped to its width.
func (p *Battleships) drawFleet() []Shape {
	const pitch, size = 0.5, 0.42
	var shapes []Shape
	next := Point{pitch / 2, float64(p.Givens.Rows) + 0.75}
	if p.Sides[Down] != nil {
		next.Y++
	}
	for _, length := range p.Fleet {
		if next.X > pitch && next.X+pitch*float64(length-1) > float64(p.Givens.Cols) {
			next = Point{pitch / 2, next.Y + 1.5*pitch}
		}
		for _, segment := range p.Segments(Answer{Cells: NewGrid(1, length, Shaded)}).All() {
			shape := segment.shape(next)
			shape.Size = size
			shapes = append(shapes, shape)
			next.X += pitch
		}
		next.X += pitch
	}
	return shapes
}

func (s Segment) shape(centre Point) Shape {
	for _, d := range Directions() {
		if s == EndSegment(d) {
			return Shape{Kind: ShipEnd, Points: []Point{centre}, Direction: d}
		}
	}
	switch s {
	case WaterSegment:
		return at(Water, centre, Black)
	case SingleSegment:
		return at(Circle, centre, Black)
	case MiddleSegment:
		return at(Square, centre, Black)
	}
	return label(centre, string(s))
}

// Draw implements Puzzle.
func (p *Battleships) Draw(a Answer) []Shape {
	var shapes []Shape
	for c, segment := range p.Segments(a).All() {
		if segment != WaterSegment && segment != p.Givens.At(c) {
			shapes = append(shapes, segment.shape(c.Centre()))
		}
	}
	return shapes
}
