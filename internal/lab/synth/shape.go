// Package synth draws seeded, simulated tokens from fonts, to train and test the reading of characters.
package synth

import (
	"math"
	"slices"
)

type point struct{ x, y float64 }

// Shape is a set of filled outlines. Its unit is the height of a capital, and y points down.
// Outer outlines all run the same way round, so that those which overlap do not cancel.
type Shape [][]point

func (s Shape) mapped(move func(point) point) Shape {
	out := make(Shape, len(s))
	for i, outline := range s {
		out[i] = make([]point, len(outline))
		for j, p := range outline {
			out[i][j] = move(p)
		}
	}
	return out
}

func (s Shape) moved(dx, dy float64) Shape {
	return s.mapped(func(p point) point { return point{p.x + dx, p.y + dy} })
}

func (s Shape) scaled(x, y float64) Shape {
	return s.mapped(func(p point) point { return point{p.x * x, p.y * y} })
}

// Turned returns the shape turned clockwise by an angle in radians.
func (s Shape) Turned(angle float64) Shape {
	sin, cos := math.Sincos(angle)
	return s.mapped(func(p point) point { return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos} })
}

func (s Shape) bounds() (low, high point) {
	low, high = point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, outline := range s {
		for _, p := range outline {
			if p.x < low.x {
				low.x = p.x
			}
			if p.x > high.x {
				high.x = p.x
			}
			if p.y < low.y {
				low.y = p.y
			}
			if p.y > high.y {
				high.y = p.y
			}
		}
	}
	return low, high
}

func (s Shape) centred() Shape {
	low, high := s.bounds()
	return s.moved(-(low.x+high.x)/2, -(low.y+high.y)/2)
}

// oriented reverses the outlines, in place, if they run the wrong way round.
func (s Shape) oriented() Shape {
	area := 0.0
	for _, outline := range s {
		for i, p := range outline {
			q := outline[(i+1)%len(outline)]
			area += p.x*q.y - q.x*p.y
		}
	}
	if area < 0 {
		for _, outline := range s {
			slices.Reverse(outline)
		}
	}
	return s
}

func polygon(corners ...point) Shape { return Shape{slices.Clone(corners)}.oriented() }

// stroke draws a line through points.
func stroke(width float64, points ...point) Shape {
	var s Shape
	for i := 1; i < len(points); i++ {
		p, q := points[i-1], points[i]
		scale := width / 2 / max(math.Hypot(q.x-p.x, q.y-p.y), 1e-9)
		dx, dy := (q.x-p.x)*scale, (q.y-p.y)*scale
		p, q = point{p.x - dx/2, p.y - dy/2}, point{q.x + dx/2, q.y + dy/2} // overlap at the joints
		s = append(s, polygon(point{p.x - dy, p.y + dx}, point{q.x - dy, q.y + dx}, point{q.x + dy, q.y - dx}, point{p.x + dy, p.y - dx})...)
	}
	return s
}

// curve samples a path at steps+1 points, for t from 0 to 1.
func curve(steps int, at func(t float64) point) []point {
	points := make([]point, steps+1)
	for i := range points {
		points[i] = at(float64(i) / float64(steps))
	}
	return points
}

func polar(radius, angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{radius * cos, radius * sin}
}

func arc(radius, from, sweep float64) []point {
	return curve(20, func(t float64) point { return polar(radius, from+t*sweep) })
}
