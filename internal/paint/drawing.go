// Package paint turns shapes into filled outlines, and those into pixels, SVG or PDF.
// Lines and text become outlines too, so every back end shows the same thing and a mesh bends it all alike.
package paint

import (
	"image/color"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

type point = puzzle.Point

// segment leads to its end, straight or as a cubic Bézier curve.
type segment struct {
	end     point
	curved  bool
	control [2]point
}

// contour is a closed outline. Its first segment only gives the start.
type contour []segment

// figure is an area of one colour, filled by the non-zero winding rule.
type figure struct {
	colour   color.RGBA
	contours []contour
}

// Drawing is opaque figures, of which the later lie over the earlier.
type Drawing []figure

// Complement returns the drawing in the opposite colours, which are those that Lighten adds.
func (d Drawing) Complement() Drawing {
	opposite := make(Drawing, len(d))
	for i, f := range d {
		opposite[i] = figure{color.RGBA{255 - f.colour.R, 255 - f.colour.G, 255 - f.colour.B, 255}, f.contours}
	}
	return opposite
}

// Box is an upright rectangle.
type Box struct{ Min, Max puzzle.Point }

var nowhere = Box{point{X: math.Inf(1), Y: math.Inf(1)}, point{X: math.Inf(-1), Y: math.Inf(-1)}}

// Width returns the extent from left to right.
func (b Box) Width() float64 { return b.Max.X - b.Min.X }

// Height returns the extent from top to bottom.
func (b Box) Height() float64 { return b.Max.Y - b.Min.Y }

// Grow returns the box with a margin on every side.
func (b Box) Grow(margin float64) Box {
	return Box{b.Min.Add(-margin, -margin), b.Max.Add(margin, margin)}
}

// Union returns the least box that holds both.
func (b Box) Union(c Box) Box {
	return Box{point{X: min(b.Min.X, c.Min.X), Y: min(b.Min.Y, c.Min.Y)}, point{X: max(b.Max.X, c.Max.X), Y: max(b.Max.Y, c.Max.Y)}}
}

func (c contour) bounds() Box {
	box := nowhere
	for _, s := range c {
		box = box.Union(Box{s.end, s.end})
		if s.curved {
			box = box.Union(Box{s.control[0], s.control[0]}).Union(Box{s.control[1], s.control[1]})
		}
	}
	return box
}

// Bounds returns a box that holds all the ink, or the zero Box if there is none.
func (d Drawing) Bounds() Box {
	box := nowhere
	for _, f := range d {
		for _, c := range f.contours {
			box = box.Union(c.bounds())
		}
	}
	if box == nowhere {
		return Box{}
	}
	return box
}

func (s segment) moved(move func(point) point) segment {
	s.end = move(s.end)
	if s.curved {
		s.control = [2]point{move(s.control[0]), move(s.control[1])}
	}
	return s
}

func (c contour) moved(move func(point) point) contour {
	moved := make(contour, len(c))
	for i, s := range c {
		moved[i] = s.moved(move)
	}
	return moved
}

// bent is moved for a map that does not keep lines straight.
func (c contour) bent(move func(point) point) contour {
	const step = 0.25 // in cells
	bent := contour{c[0].moved(move)}
	for i, s := range slices.Concat(c[1:], contour{{end: c[0].end}}) {
		from := c[i].end
		if pieces := math.Ceil(distance(from, s.end) / step); !s.curved {
			for k := 1.0; k < pieces; k++ {
				bent = bent.lineTo(move(from.Toward(s.end, k/pieces)))
			}
			bent = bent.lineTo(move(s.end))
		} else {
			bent = append(bent, s.moved(move))
		}
	}
	return bent
}

// lineTo adds a line, or lengthens the last if it runs the same way, so that a flat page costs no extra points.
func (c contour) lineTo(p point) contour {
	if n := len(c); n > 1 && !c[n-1].curved {
		a, b := c[n-2].end, c[n-1].end
		if distance(a, b)+distance(b, p) <= distance(a, p)*(1+1e-10) {
			c = c[:n-1]
		}
	}
	return append(c, segment{end: p})
}

func (d Drawing) mapped(change func(contour) contour) Drawing {
	mapped := make(Drawing, len(d))
	for i, f := range d {
		mapped[i].colour = f.colour
		for _, c := range f.contours {
			mapped[i].contours = append(mapped[i].contours, change(c))
		}
	}
	return mapped
}

// Through takes a drawing in cell units to the page that the mesh lies on.
func (d Drawing) Through(mesh puzzle.Mesh) Drawing {
	return d.mapped(func(c contour) contour { return c.bent(mesh.Place) })
}

// Placement lays cell units flat on a page.
type Placement struct {
	Origin puzzle.Point // where the board's top left corner goes
	Cell   float64      // a cell's side
}

// Fit returns the placement that puts a box at the top of a space, centred, with cells no larger than given.
func Fit(box, space Box, largestCell float64) Placement {
	cell := min(largestCell, space.Width()/box.Width(), space.Height()/box.Height())
	return Placement{space.Min.Add((space.Width()-box.Width()*cell)/2-box.Min.X*cell, -box.Min.Y*cell), cell}
}

// Place maps a position on the board to the page.
func (p Placement) Place(q puzzle.Point) puzzle.Point { return p.Origin.Add(q.X*p.Cell, q.Y*p.Cell) }

// Mesh returns the placement as the mesh of a board.
func (p Placement) Mesh(rows, cols int) puzzle.Mesh {
	points := make([][]puzzle.Point, rows+1)
	for c := range puzzle.NewGrid(rows+1, cols+1, false).All() {
		points[c.Row] = append(points[c.Row], p.Place(c.Corner()))
	}
	return puzzle.Mesh{Points: points}
}

// At takes a drawing in cell units to a flat page.
func (d Drawing) At(p Placement) Drawing {
	return d.mapped(func(c contour) contour { return c.moved(p.Place) })
}

func distance(a, b point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }
