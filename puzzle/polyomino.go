package puzzle

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// Polyomino is a shape: cells in reading order, moved so that the least row and the least
// column are 0. Two shapes that are the same way up are equal under slices.Equal.
type Polyomino []Cell

// NewPolyomino returns the shape of some cells.
func NewPolyomino(cells []Cell) Polyomino {
	if len(cells) == 0 {
		return nil
	}
	least := cells[0]
	for _, c := range cells {
		least = Cell{min(least.Row, c.Row), min(least.Col, c.Col)}
	}
	shape := Polyomino(cells).At(Cell{-least.Row, -least.Col})
	slices.SortFunc(shape, func(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return shape
}

// At returns the shape's cells, in order, with the top left of its bounding box at a cell.
func (p Polyomino) At(origin Cell) []Cell {
	cells := make([]Cell, len(p))
	for i, c := range p {
		cells[i] = c.Add(origin.Row, origin.Col)
	}
	return cells
}

func (p Polyomino) mapped(move func(Cell) Cell) Polyomino {
	cells := make([]Cell, len(p))
	for i, c := range p {
		cells[i] = move(c)
	}
	return NewPolyomino(cells)
}

// Turned returns the shape after a clockwise quarter turn.
func (p Polyomino) Turned() Polyomino {
	return p.mapped(func(c Cell) Cell { return Cell{c.Col, -c.Row} })
}

// Mirrored returns the shape with left and right swapped.
func (p Polyomino) Mirrored() Polyomino {
	return p.mapped(func(c Cell) Cell { return Cell{c.Row, -c.Col} })
}

// Rotations lists the different shapes that turning gives, starting with the shape itself.
func (p Polyomino) Rotations() []Polyomino {
	shapes := []Polyomino{p}
	for next := p.Turned(); len(shapes) < 4 && !slices.Equal(next, p); next = next.Turned() {
		shapes = append(shapes, next)
	}
	return shapes
}

// Orientations lists the different shapes that turning and mirroring give, starting with the shape itself.
func (p Polyomino) Orientations() []Polyomino {
	shapes, mirrored := p.Rotations(), p.Mirrored()
	if mirrored.among(shapes) {
		return shapes
	}
	return append(shapes, mirrored.Rotations()...)
}

func (p Polyomino) among(shapes []Polyomino) bool {
	return slices.ContainsFunc(shapes, func(q Polyomino) bool { return slices.Equal(p, q) })
}

// Congruent reports whether turning and mirroring can make the shapes the same.
func (p Polyomino) Congruent(q Polyomino) bool {
	return len(p) == len(q) && p.among(q.Orientations())
}

// Placements yields the cells of each shape at every position where all of them are free.
// Each slice is new, and in its shape's order.
func Placements(free Grid[bool], shapes ...Polyomino) iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		for origin := range free.All() {
			blocked := func(c Cell) bool { return !free.At(c.Add(origin.Row, origin.Col)) }
			for _, shape := range shapes {
				if !slices.ContainsFunc(shape, blocked) && !yield(shape.At(origin)) {
					return
				}
			}
		}
	}
}

// PentominoLetters names the twelve pentominoes, in alphabetical order.
const PentominoLetters = "FILNPTUVWXYZ"

// Pentominoes returns the twelve shapes in the order of PentominoLetters.
func Pentominoes() []Polyomino {
	var shapes []Polyomino
	for _, picture := range []string{
		".## ##. .#.", "# # # # #", "#. #. #. ##", ".# .# ## #.", "## ## #.", "### .#. .#.",
		"#.# ###", "#.. #.. ###", "#.. ##. .##", ".#. ### .#.", ".# ## .# .#", "##. .#. .##",
	} {
		var shape Polyomino
		for r, row := range strings.Fields(picture) {
			for c := range row {
				if row[c] == '#' {
					shape = append(shape, Cell{r, c})
				}
			}
		}
		shapes = append(shapes, shape)
	}
	return shapes
}

var pentominoOrientations = func() (all [][]Polyomino) {
	for _, shape := range Pentominoes() {
		all = append(all, shape.Orientations())
	}
	return all
}()

// PentominoIndex returns the place in PentominoLetters of the shape that the cells form, or -1 if it is no pentomino.
func PentominoIndex(cells []Cell) int {
	if len(cells) != 5 {
		return -1
	}
	return slices.IndexFunc(pentominoOrientations, NewPolyomino(cells).among)
}
