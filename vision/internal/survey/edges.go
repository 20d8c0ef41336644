package survey

import (
	"image"
	"math"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// weighEdges finds the inner edges that have more ink than the plain ones. A pen's line that lies right on a printed one
// shows only so, and the network sees too little of the board to know what is plain.
func (s *Survey) weighEdges() {
	const several, clearly = 12, 3.5
	s.heavier = map[scene.Site]float64{}
	for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
		inks := map[scene.Site]float64{}
		var all []float64
		for c, on := range s.Lattice.Cells.All() {
			if on && s.Lattice.Cells.At(c.Step(d)) {
				ink := inkAlong(s.fine, c.Step(d).Add(s.origin.Row, s.origin.Col), d)
				inks[scene.Side(c, d)], all = ink, append(all, ink)
			}
		}
		if len(all) < several {
			continue
		}
		plain := quantile(all, 0.15)
		noise := quantile(all, 0.25) - quantile(all, 0.05) + 0.03*plain + 0.08
		for edge, ink := range inks {
			s.heavier[edge] = 1 / (1 + math.Exp(1.5*(clearly-(ink-plain)/noise)))
		}
	}
}

// inkAlong returns the ink on the side by which a cell is entered in some direction, as the width in pixels of a black line.
func inkAlong(fine *image.Gray, c puzzle.Cell, d puzzle.Direction) float64 {
	const reach, end = finePitch / 7, finePitch / 5
	corner, across := image.Pt(c.Col, c.Row).Mul(finePitch), image.Pt(puzzle.Cell{}.Step(d).Col, puzzle.Cell{}.Step(d).Row)
	var profile [2*reach + 1]float64
	ground := 1.0
	for i := range profile {
		for along := end; along < finePitch-end; along += 2 {
			at := corner.Add(across.Mul(i - reach)).Add(image.Pt(across.Y, across.X).Mul(along))
			profile[i] += float64(fine.GrayAt(at.X, at.Y).Y)
		}
		ground = max(ground, profile[i])
	}
	ink := 0.0
	for _, light := range profile {
		ink += 1 - light/ground
	}
	return ink
}
