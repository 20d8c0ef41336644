// Package lattice finds boards: sets of cells on a lattice of lines, dashes or dots.
package lattice

import (
	"math"
	"math/cmplx"

	"github.com/gridlens/gridlens/puzzle"
)

// Lattice is a board's geometry.
type Lattice struct {
	Mesh    puzzle.Mesh       // in pixels of the original picture
	Cells   puzzle.Grid[bool] // within the outline; holes are among them
	quality float64           // less than 1 as inner lines are missing and cells hold running text
	Dotted  bool              // drawn as dots alone
}

// Pitch is the mean side of a cell.
func (l Lattice) Pitch() float64 {
	c := l.Mesh.Corners()
	area := cross(vecOf(c[2])-vecOf(c[0]), vecOf(c[3])-vecOf(c[1])) / 2
	return math.Sqrt(math.Abs(area) / float64(l.Cells.Rows*l.Cells.Cols))
}

// squareness is a cell's shorter side over its longer.
func (l Lattice) squareness() float64 {
	c := l.Mesh.Corners()
	width, height := cmplx.Abs(vecOf(c[1])-vecOf(c[0]))/float64(l.Cells.Cols), cmplx.Abs(vecOf(c[3])-vecOf(c[0]))/float64(l.Cells.Rows)
	return min(width, height) / max(width, height)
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
