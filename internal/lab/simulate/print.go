// Package simulate prints puzzles in many styles and degrades the prints as cameras and scanners do, for tests
// and samples. Its photos and scans are simulated: they stand in for real ones and prove nothing about them.
package simulate

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// Picture is an image of one board, with the board's true place on it in pixels.
type Picture struct {
	Image *image.RGBA
	Mesh  puzzle.Mesh

	layout *layout
}

// Print draws shapes, usually the Clues of the puzzle that spec states, under a heading if there is one.
func (s Style) Print(heading string, spec puzzle.Spec, shapes []puzzle.Shape) (Picture, error) {
	if len(spec.Grid) == 0 {
		return Picture{}, fmt.Errorf("the puzzle %q has no grid", heading)
	}
	look, err := s.look()
	if err != nil {
		return Picture{}, err
	}
	shapes = slices.Clone(shapes)
	for i, shape := range shapes {
		if shape.Kind == puzzle.GridLine || shape.Kind == puzzle.DashedLine {
			shapes[i].Kind = cmp.Or(s.inner, shape.Kind)
		}
	}
	drawing := look.Draw(shapes)
	layout := layoutOf(spec, shapes, drawing.Bounds())
	drawing = append(drawing, look.Draw([]puzzle.Shape{
		{Kind: puzzle.Caption, Points: []puzzle.Point{drawing.Bounds().Min.Add(0, -1)}, Text: heading, Size: 0.6},
	})...)
	picture, place := paint.Sheet(drawing.Bounds().Grow(1), s.Cell, look.Paper)
	drawing.At(place).Over(picture)
	return Picture{picture, place.Mesh(len(spec.Grid), len(strings.Fields(spec.Grid[0]))), layout}, nil
}

// Turned returns the picture after some clockwise quarter turns.
func (p Picture) Turned(quarters int) Picture {
	for range quarters & 3 {
		size := p.Image.Rect.Size()
		turned := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
		for y := range size.Y {
			for x := range size.X {
				turned.SetRGBA(size.Y-1-y, x, p.Image.RGBAAt(x, y))
			}
		}
		p = Picture{turned, moveMesh(p.Mesh, func(q puzzle.Point) puzzle.Point { return puzzle.Point{X: float64(size.Y) - q.Y, Y: q.X} }), p.layout}
	}
	return p
}

// cell is the side of the first cell, in pixels.
func (p Picture) cell() float64 {
	a, b := p.Mesh.Points[0][0], p.Mesh.Points[0][1]
	return math.Hypot(b.X-a.X, b.Y-a.Y)
}

func moveMesh(mesh puzzle.Mesh, move func(puzzle.Point) puzzle.Point) puzzle.Mesh {
	points := make([][]puzzle.Point, len(mesh.Points))
	for i, row := range mesh.Points {
		for _, p := range row {
			points[i] = append(points[i], move(p))
		}
	}
	return puzzle.Mesh{Points: points}
}
