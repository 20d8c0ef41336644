package view

import (
	"image"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// plane carries a mesh on over the rest of its page. A mesh alone goes on from its outermost cells, whose small errors grow into waves.
type plane struct {
	picture    *image.RGBA
	mesh       puzzle.Mesh // in pixels
	rows, cols float64
	corners    [4]puzzle.Point
	g, h       float64 // how the perspective shrinks along and down the board
}

func planeOf(mesh puzzle.Mesh, page source.Page) plane {
	mesh = mesh.Scaled(1 / page.Scale)
	p := plane{picture: page.Image, mesh: mesh, rows: float64(len(mesh.Points) - 1), cols: float64(len(mesh.Points[0]) - 1), corners: mesh.Corners()}
	q := p.corners
	from := func(a, b puzzle.Point) puzzle.Point { return b.Add(-a.X, -a.Y) }
	cross := func(a, b puzzle.Point) float64 { return a.X*b.Y - a.Y*b.X }
	up, left, skew := from(q[2], q[1]), from(q[2], q[3]), from(from(q[0], q[1]), from(q[3], q[2]))
	if area := cross(up, left); min(p.rows, p.cols) >= 3 && area != 0 { // A strip is too thin to show its perspective.
		p.g, p.h = cross(skew, left)/area, cross(up, skew)/area
	}
	return p
}

// project places a point as if the page were flat.
func (p plane) project(at puzzle.Point) puzzle.Point {
	const nearHorizon = 0.2
	u, v, q := at.X/p.cols, at.Y/p.rows, p.corners
	w := max(1+p.g*u+p.h*v, nearHorizon)
	a, b := u*(1+p.g)/w, v*(1+p.h)/w
	return q[0].Add(a*(q[1].X-q[0].X)+b*(q[3].X-q[0].X), a*(q[1].Y-q[0].Y)+b*(q[3].Y-q[0].Y))
}

// place follows the mesh on the board, and beyond it keeps the bend that the mesh has at its edge.
func (p plane) place(at puzzle.Point) puzzle.Point {
	nearest := puzzle.Point{X: min(max(at.X, 0), p.cols), Y: min(max(at.Y, 0), p.rows)}
	bent := p.mesh.Place(nearest)
	if nearest == at {
		return bent
	}
	flat := p.project(nearest)
	return p.project(at).Add(bent.X-flat.X, bent.Y-flat.Y)
}
