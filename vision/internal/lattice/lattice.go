// Package lattice proposes boards: sets of cells, with a mesh that places them on the picture.
package lattice

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// Lattice is a board's geometry. It can place any lattice point, however far outside its cells.
type Lattice struct {
	Cells    puzzle.Grid[bool]
	sights   []Sight
	toPixels cv.Projection
	toCells  cv.Projection
	bends    puzzle.Grid[complex128] // how far the paper's curl moves each lattice point from toPixels
}

// Sight is one opinion of where a lattice point lies on the picture.
type Sight struct {
	At     puzzle.Cell
	Pixel  puzzle.Point
	Weight float64
}

// smoothing is the distance, in cells, over which sights are averaged.
const smoothing = 0.8

// New fits a lattice to some cells, and numbers them afresh from the top left of their bounds. It fails if the sights make no plane.
func New(cells []puzzle.Cell, sights []Sight) (Lattice, bool) {
	first, last := scene.Bounds(cells)
	l := Lattice{Cells: puzzle.NewGrid(last.Row-first.Row+1, last.Col-first.Col+1, false)}
	for _, c := range cells {
		l.Cells.Set(c.Add(-first.Row, -first.Col), true)
	}
	var points, pixels []puzzle.Point
	for _, s := range sights {
		s.At = s.At.Add(-first.Row, -first.Col)
		l.sights, points, pixels = append(l.sights, s), append(points, s.At.Corner()), append(pixels, s.Pixel)
	}
	var forth, back bool
	l.toPixels, forth = cv.FitProjection(points, pixels)
	l.toCells, back = cv.FitProjection(pixels, points)
	if !forth || !back || max(l.Cells.Rows, l.Cells.Cols) > puzzle.MaxSide+2 {
		return l, false
	}
	l.bend()
	return l, l.Pitch() > 2
}

// bend spreads each sight's distance from the projection over the points near it.
func (l *Lattice) bend() {
	const reach, unbent = 3, 1e-4 // The second is the weight of no bend, which decides far from all sights.
	sums := puzzle.NewGrid(l.Cells.Rows+1, l.Cells.Cols+1, complex128(0))
	weights := puzzle.NewGrid(sums.Rows, sums.Cols, unbent)
	for _, s := range l.sights {
		off := vector(s.Pixel) - vector(l.toPixels.Apply(s.At.Corner()))
		for down := -reach; down <= reach; down++ {
			for across := -reach; across <= reach; across++ {
				if c := s.At.Add(down, across); sums.Has(c) {
					weight := s.Weight * math.Exp(-float64(down*down+across*across)/(2*smoothing*smoothing))
					sums.Set(c, sums.At(c)+off*complex(weight, 0))
					weights.Set(c, weights.At(c)+weight)
				}
			}
		}
	}
	l.bends = puzzle.MapGrid(sums, func(c puzzle.Cell, sum complex128) complex128 { return sum / complex(weights.At(c), 0) })
}

// Evened drops the bends that are no larger than the networks' own errors, if most are, as on a flat page.
func (l Lattice) Evened() Lattice {
	noise := 0.06 * l.Pitch()
	if bent := l.bends.Where(func(bend complex128) bool { return cmplx.Abs(bend) > noise }); 8*len(bent) < l.bends.Rows*l.bends.Cols {
		l.bends = puzzle.MapGrid(l.bends, func(_ puzzle.Cell, bend complex128) complex128 {
			return bend * complex(min(max(2*cmplx.Abs(bend)/noise-2, 0), 1), 0)
		})
	}
	return l
}

// Interlock reports whether the rectangles around two sets of cells overlap, as do those of the pieces of one board.
func Interlock(a, b []puzzle.Cell) bool {
	a0, a1 := scene.Bounds(a)
	b0, b1 := scene.Bounds(b)
	return a0.Row <= b1.Row && b0.Row <= a1.Row && a0.Col <= b1.Col && b0.Col <= a1.Col
}

// Point places a lattice point on the picture.
func (l Lattice) Point(at puzzle.Cell) puzzle.Point {
	bend := l.bends.At(puzzle.Cell{Row: min(max(at.Row, 0), l.Cells.Rows), Col: min(max(at.Col, 0), l.Cells.Cols)})
	return l.toPixels.Apply(at.Corner()).Add(real(bend), imag(bend))
}

// Mesh returns the mesh of a rectangle of cells.
func (l Lattice) Mesh(first puzzle.Cell, rows, cols int) puzzle.Mesh {
	points := make([][]puzzle.Point, rows+1)
	for r := range points {
		for c := range cols + 1 {
			points[r] = append(points[r], l.Point(first.Add(r, c)))
		}
	}
	return puzzle.Mesh{Points: points}
}

// Pitch is the side of the middle cell, in pixels.
func (l Lattice) Pitch() float64 {
	c := puzzle.Cell{Row: l.Cells.Rows / 2, Col: l.Cells.Cols / 2}
	origin := vector(l.Point(c))
	return math.Sqrt(area(vector(l.Point(c.Add(0, 1)))-origin, vector(l.Point(c.Add(1, 0)))-origin))
}

// Members lists the cells.
func (l Lattice) Members() []puzzle.Cell { return l.Cells.Where(func(in bool) bool { return in }) }

// Turned returns the lattice numbered so that what was its left side is its top.
func (l Lattice) Turned() Lattice {
	cells, sights := l.Members(), slices.Clone(l.sights)
	for i, c := range cells {
		cells[i] = puzzle.Cell{Row: c.Col, Col: -1 - c.Row}
	}
	for i, s := range sights {
		sights[i].At = puzzle.Cell{Row: s.At.Col, Col: -s.At.Row}
	}
	turned, _ := New(cells, sights) // The same sights have made a plane before.
	return turned
}

// Within returns the lattice of a rectangle of cells.
func (l Lattice) Within(box image.Rectangle) (Lattice, bool) {
	var cells []puzzle.Cell
	for c := range puzzle.NewGrid(box.Dy(), box.Dx(), true).All() {
		cells = append(cells, c.Add(box.Min.Y, box.Min.X))
	}
	part, ok := New(cells, l.sights)
	if !ok {
		return l, false
	}
	return part.Evened(), true
}

// Locate returns where a pixel lies, in cells.
func (l Lattice) Locate(pixel puzzle.Point) puzzle.Point { return l.toCells.Apply(pixel) }

// ShareIn returns the share of this lattice's cells that lie in cells of another.
func (l Lattice) ShareIn(other Lattice) float64 {
	cells, inside := l.Members(), 0
	for _, c := range cells {
		if other.Covers(l.toPixels.Apply(c.Centre())) {
			inside++
		}
	}
	return float64(inside) / float64(len(cells))
}

// Covers reports whether a pixel lies in one of the cells.
func (l Lattice) Covers(pixel puzzle.Point) bool { return l.Cells.At(cellAt(l.toCells.Apply(pixel))) }

func cellAt(p puzzle.Point) puzzle.Cell {
	return puzzle.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}
}

func vector(p puzzle.Point) complex128 { return complex(p.X, p.Y) }

func point(v complex128) puzzle.Point { return puzzle.Point{X: real(v), Y: imag(v)} }

// area is that of the parallelogram on two sides, and negative if they turn the wrong way.
func area(across, down complex128) float64 { return imag(cmplx.Conj(across) * down) }
