package paint

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// Every outline here runs clockwise, so that those of one figure add up where they overlap.

// kappa is how far a Bézier curve's control points reach to make a quarter of a unit circle.
const kappa = 0.5523

// frame is a set of axes: X runs ahead, and Y to the right of that.
type frame struct{ origin, ahead point }

func facing(origin point, d puzzle.Direction) frame {
	return frame{origin, puzzle.Cell{}.Step(d).Corner()}
}

func along(from, to point) frame {
	length := distance(from, to)
	if length == 0 {
		return facing(from, puzzle.Right)
	}
	return frame{from, point{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}}
}

func (f frame) at(x, y float64) point {
	return f.origin.Add(x*f.ahead.X-y*f.ahead.Y, x*f.ahead.Y+y*f.ahead.X)
}

// halfCircle goes round the point x ahead: in front of it from left to right, or behind it and back if r is negative.
func (f frame) halfCircle(x, r float64) contour {
	return contour{
		{end: f.at(x, -r)},
		{f.at(x+r, 0), true, [2]point{f.at(x+r*kappa, -r), f.at(x+r, -r*kappa)}},
		{f.at(x, r), true, [2]point{f.at(x+r, r*kappa), f.at(x+r*kappa, r)}},
	}
}

func polygon(corners ...point) contour {
	c := make(contour, len(corners))
	for i, p := range corners {
		c[i].end = p
	}
	return c
}

// bar is a line with flat ends that reach past its points by overhang.
func bar(from, to point, width, overhang float64) contour {
	f, far, r := along(from, to), distance(from, to)+overhang, width/2
	return polygon(f.at(-overhang, -r), f.at(far, -r), f.at(far, r), f.at(-overhang, r))
}

// capsule is a line with round ends.
func capsule(from, to point, width float64) contour {
	f := along(from, to)
	return slices.Concat(f.halfCircle(distance(from, to), width/2), f.halfCircle(0, -width/2))
}

func disc(centre point, diameter float64) contour { return capsule(centre, centre, diameter) }

func square(centre point, side float64) contour { return bar(centre, centre, side, side/2) }

func triangle(f frame, length, width float64) contour {
	return polygon(f.at(0, 0), f.at(-length, width/2), f.at(-length, -width/2))
}

func arrow(from, to point, width, head float64) []contour {
	f, length := along(from, to), distance(from, to)
	head = min(head, length)
	return []contour{bar(from, f.at(length-head*0.9, 0), width, 0), triangle(frame{to, f.ahead}, head, head*0.9)}
}

func star(centre point, diameter float64) contour {
	corners := make([]point, 10)
	for i := range corners {
		r := diameter / 2 * [2]float64{1, 0.42}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		corners[i] = centre.Add(r*sin, diameter*0.04-r*cos)
	}
	return polygon(corners...)
}

// curve is a line through points, with round ends and joins.
func curve(width float64, points ...point) []contour {
	var contours []contour
	for i := 1; i < len(points); i++ {
		contours = append(contours, capsule(points[i-1], points[i], width))
	}
	return contours
}

// dashes breaks a line evenly, with half a dash at each end so that corners and crossings are inked.
func dashes(from, to point, width, perCell float64) []contour {
	const inked = 0.56
	n := max(1, math.Round(distance(from, to)*perCell))
	var contours []contour
	for i := 0.0; i <= n; i++ {
		a, b := max(0, (i-inked/2)/n), min(1, (i+inked/2)/n)
		contours = append(contours, bar(from.Toward(to, a), from.Toward(to, b), width, 0))
	}
	return contours
}

// strokes lists the straight stretches of lines, with steps along one row or column joined,
// as the soft edges of separate steps would show where they meet.
func strokes(lines []puzzle.Shape) [][2]point {
	var level, upright, slanted [][2]point
	for _, line := range lines {
		for i := 1; i < len(line.Points); i++ {
			a, b := line.Points[i-1], line.Points[i]
			if a.X+a.Y > b.X+b.Y {
				a, b = b, a
			}
			switch {
			case a.Y == b.Y:
				level = append(level, [2]point{a, b})
			case a.X == b.X:
				upright = append(upright, [2]point{a, b})
			default:
				slanted = append(slanted, [2]point{a, b})
			}
		}
	}
	x, y := func(p point) float64 { return p.X }, func(p point) float64 { return p.Y }
	return slices.Concat(join(level, y, x), join(upright, x, y), slanted)
}

func join(steps [][2]point, lane, position func(point) float64) [][2]point {
	slices.SortFunc(steps, func(a, b [2]point) int {
		return cmp.Or(cmp.Compare(lane(a[0]), lane(b[0])), cmp.Compare(position(a[0]), position(b[0])))
	})
	var joined [][2]point
	for _, step := range steps {
		last := len(joined) - 1
		switch {
		case last < 0 || lane(joined[last][1]) != lane(step[0]) || position(joined[last][1])+1e-9 < position(step[0]):
			joined = append(joined, step)
		case position(step[1]) > position(joined[last][1]):
			joined[last][1] = step[1]
		}
	}
	return joined
}
