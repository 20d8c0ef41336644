// Package lattice finds boards: sets of cells on a lattice of lines, dashes or dots.
package lattice

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// Lattice is a board's geometry.
type Lattice struct {
	Mesh   puzzle.Mesh       // in pixels of the original picture
	Cells  puzzle.Grid[bool] // within the outline; holes are among them
	Dotted bool              // drawn as dots alone
}

// Pitch is the mean side of a cell.
func (l Lattice) Pitch() float64 {
	c := l.Mesh.Corners()
	area := cross(vecOf(c[2])-vecOf(c[0]), vecOf(c[3])-vecOf(c[1])) / 2
	return math.Sqrt(math.Abs(area) / float64(l.Cells.Rows*l.Cells.Cols))
}

// Turned returns the lattice numbered so that what was its left side is its top.
func (l Lattice) Turned() Lattice {
	rows, cols := l.Cells.Cols, l.Cells.Rows
	turned := Lattice{Dotted: l.Dotted, Cells: puzzle.MapGrid(puzzle.NewGrid(rows, cols, false), func(c puzzle.Cell, _ bool) bool {
		return l.Cells.At(puzzle.Cell{Row: cols - 1 - c.Col, Col: c.Row})
	})}
	turned.Mesh = meshOf(rows, cols, func(p puzzle.Cell) puzzle.Point { return l.Mesh.Points[cols-p.Col][p.Row] })
	return turned
}

func vecOf(p puzzle.Point) vec { return complex(p.X, p.Y) }

func meshOf(rows, cols int, point func(puzzle.Cell) puzzle.Point) puzzle.Mesh {
	points := make([][]puzzle.Point, rows+1)
	for r := range points {
		for c := range cols + 1 {
			points[r] = append(points[r], point(puzzle.Cell{Row: r, Col: c}))
		}
	}
	return puzzle.Mesh{Points: points}
}

// Locate returns where a pixel lies on the board, in cells.
func (l Lattice) Locate(pixel puzzle.Point) puzzle.Point {
	p := puzzle.Point{X: float64(l.Cells.Cols) / 2, Y: float64(l.Cells.Rows) / 2}
	c := l.Mesh.Corners()
	u := scaled(vecOf(c[1])-vecOf(c[0])+vecOf(c[2])-vecOf(c[3]), 0.5/float64(l.Cells.Cols))
	v := scaled(vecOf(c[3])-vecOf(c[0])+vecOf(c[2])-vecOf(c[1]), 0.5/float64(l.Cells.Rows))
	for range 4 {
		within := puzzle.Point{X: min(max(p.X, 0), float64(l.Cells.Cols)), Y: min(max(p.Y, 0), float64(l.Cells.Rows))}
		p = within.Add(frame{vecOf(l.Mesh.Place(within)), u, v}.locate(vecOf(pixel)))
	}
	return p
}

// Covers reports whether a pixel lies in one of the cells.
func (l Lattice) Covers(pixel puzzle.Point) bool {
	p := l.Locate(pixel)
	return l.Cells.At(puzzle.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))})
}

func (l Lattice) size() int { return len(l.Cells.Where(func(in bool) bool { return in })) }

// shareIn returns the share of this lattice's cells that lie in another.
func (l Lattice) shareIn(other Lattice) float64 {
	inside := 0
	for c, in := range l.Cells.All() {
		if in && other.Covers(l.Mesh.Place(c.Centre())) {
			inside++
		}
	}
	return float64(inside) / float64(l.size())
}

// joinPieces makes one board of pieces that share a lattice and reach into each other's bounding box.
func joinPieces(found []Lattice) []Lattice {
	slices.SortStableFunc(found, func(a, b Lattice) int { return b.size() - a.size() })
	for i := 0; i < len(found); i++ {
		for j := i + 1; j < len(found); j++ {
			if joined, ok := join(found[i], found[j]); ok {
				found[i], found = joined, slices.Delete(found, j, j+1)
				j = i
			}
		}
	}
	return found
}

func join(a, b Lattice) (Lattice, bool) {
	corners := b.Mesh.Corners()
	from, to := a.Locate(corners[0]), a.Locate(corners[2])
	offset := image.Pt(int(math.Round(from.X)), int(math.Round(from.Y)))
	boxA, boxB := image.Rect(0, 0, a.Cells.Cols, a.Cells.Rows), image.Rect(0, 0, b.Cells.Cols, b.Cells.Rows).Add(offset)
	misfit := max(math.Abs(from.X-float64(offset.X)), math.Abs(from.Y-float64(offset.Y)), math.Abs(to.X-float64(boxB.Max.X)), math.Abs(to.Y-float64(boxB.Max.Y)))
	box := boxA.Union(boxB)
	if misfit > 0.4 || a.Dotted != b.Dotted || !boxA.Overlaps(boxB) || max(box.Dx(), box.Dy()) > puzzle.MaxSide {
		return Lattice{}, false
	}
	return Lattice{
		Dotted: a.Dotted,
		Cells: puzzle.MapGrid(puzzle.NewGrid(box.Dy(), box.Dx(), false), func(c puzzle.Cell, _ bool) bool {
			c = c.Add(box.Min.Y, box.Min.X)
			return a.Cells.At(c) || b.Cells.At(c.Add(-offset.Y, -offset.X))
		}),
		Mesh: meshOf(box.Dy(), box.Dx(), func(p puzzle.Cell) puzzle.Point {
			p = p.Add(box.Min.Y, box.Min.X)
			if q := p.Add(-offset.Y, -offset.X); q.Row >= 0 && q.Col >= 0 && q.Row <= b.Cells.Rows && q.Col <= b.Cells.Cols {
				return b.Mesh.Points[q.Row][q.Col]
			}
			return a.Mesh.Place(p.Corner())
		}),
	}, true
}
