package simulate

import (
	"math"
	"math/rand/v2"
	"strings"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// Spoil is a way to hide part of a puzzle for good. It needs a picture that Print made.
type Spoil int

// The ways.
const (
	Sound Spoil = iota // nothing is hidden
	Cut                // the picture's edge takes from a third of a cell to three cells off one side, outside clues first
	Glare              // a reflection wipes out at least one cell
	Cover              // a finger, coin, pen or eraser lies on at least one cell
)

func (s Spoil) String() string { return [...]string{"sound", "cut", "glare", "cover"}[s] }

// layout is where a print has something to hide, in cells from the board's corner.
type layout struct {
	cells     []puzzle.Cell   // on the board
	outermost [4]puzzle.Point // the ink that reaches furthest in each direction
}

func layoutOf(spec puzzle.Spec, shapes []puzzle.Shape, ink paint.Box) *layout {
	var l layout
	for row, line := range spec.Grid {
		for col, token := range strings.Fields(line) {
			if token != puzzle.OffBoard {
				l.cells = append(l.cells, puzzle.Cell{Row: row, Col: col})
			}
		}
	}
	for _, side := range puzzle.Directions() {
		// The middle of the furthest points: however the sheet is turned, one of them is cut as deep as that.
		out := outward(side)
		furthest, sum, count := math.Inf(-1), puzzle.Point{}, 1.0
		for _, shape := range shapes {
			for _, p := range shape.Points {
				if reach := p.X*out.X + p.Y*out.Y; reach > furthest {
					furthest, sum, count = reach, p, 1
				} else if reach == furthest {
					sum, count = sum.Add(p.X, p.Y), count+1
				}
			}
		}
		x, y := sum.X/count, sum.Y/count
		l.outermost[side] = [4]puzzle.Point{
			puzzle.Up: {X: x, Y: ink.Min.Y}, puzzle.Right: {X: ink.Max.X, Y: y}, puzzle.Down: {X: x, Y: ink.Max.Y}, puzzle.Left: {X: ink.Min.X, Y: y},
		}[side]
	}
	return &l
}

func outward(side puzzle.Direction) puzzle.Point {
	step := puzzle.Cell{}.Step(side)
	return puzzle.Point{X: float64(step.Col), Y: float64(step.Row)}
}

// spoiler has dice of its own, so that a seed's view is the same whether it is spoilt or not.
type spoiler struct {
	dice
	print Picture
}

func newSpoiler(p Picture, seed uint64) spoiler {
	return spoiler{dice{Rand: rand.New(rand.NewPCG(seed, math.MaxUint64))}, p}
}

// cut moves one edge of the view's frame into the puzzle. The view must be turned by less than an eighth.
func (s spoiler) cut(v *view, width, height int) (int, int) {
	side, depth := puzzle.Directions()[s.IntN(4)], s.between(1.0/3, 3)
	show, _ := v.maps()
	out := outward(side)
	at := show(s.print.Mesh.Place(s.print.layout.outermost[side].Add(-depth*out.X, -depth*out.Y)))
	x, y := max(int(at.X), 1), max(int(at.Y), 1)
	switch side {
	case puzzle.Up:
		v.offset.Y, height = v.offset.Y-float64(y), height-y
	case puzzle.Left:
		v.offset.X, width = v.offset.X-float64(x), width-x
	case puzzle.Down:
		height = y
	default:
		width = x
	}
	return width, height
}

// target picks a cell of the board, and returns a circle that holds all of it.
func (s spoiler) target(mesh puzzle.Mesh) (centre puzzle.Point, radius float64) {
	cells := s.print.layout.cells
	c := cells[s.IntN(len(cells))]
	centre = mesh.Place(c.Centre().Add(s.between(-0.2, 0.2), s.between(-0.2, 0.2)))
	for i := range 4 {
		corner := mesh.Points[c.Row+i/2][c.Col+i%2]
		radius = max(radius, math.Hypot(corner.X-centre.X, corner.Y-centre.Y))
	}
	return centre, radius + 1
}

// glare burns out an oval, which fades into a halo.
func (s spoiler) glare(scene plane, mesh puzzle.Mesh) {
	centre, radius := s.target(mesh)
	radius *= s.between(1, 1.7)
	length, halo := radius*s.between(1, 2), s.between(0.3, 1.2)
	x, y := s.direction()
	scene.each(func(p puzzle.Point, c rgb) rgb {
		u, v := p.X-centre.X, p.Y-centre.Y
		u, v = (u*x+v*y)/length, (v*x-u*y)/radius
		if u*u+v*v > (1+halo)*(1+halo) {
			return c
		}
		t := clamp(1 - (math.Sqrt(u*u+v*v)-1)/halo)
		return c.toward(greyOf(265), t*t*(3-2*t))
	})
}

// cover lays a thing on the board, with its shadow. Half of the time it is a finger, which comes in from the nearer edge.
func (s spoiler) cover(scene plane, mesh puzzle.Mesh) {
	tip, radius := s.target(mesh)
	radius *= s.between(1, 1.5)
	x, y := s.direction()
	thing := s.IntN(6)
	var length float64
	var colour rgb
	switch thing {
	case 0: // a coin
		colour = []rgb{{176, 176, 180}, {184, 115, 70}, {200, 170, 90}}[s.IntN(3)]
	case 1: // a pen
		length, colour = radius*s.between(8, 16), rgb{float32(s.between(10, 220)), float32(s.between(10, 140)), float32(s.between(10, 220))}
	case 2: // an eraser, which may be as white as the paper
		length, colour = radius*s.between(1, 3), greyOf(245).toward(rgb{235, 140, 150}, s.Float64())
	default:
		length, colour = float64(scene.width+scene.height), rgb{240, 200, 175}.toward(rgb{95, 60, 42}, s.Float64())
		x, y = math.Sincos(math.Atan2(tip.X-float64(scene.width)/2, tip.Y-float64(scene.height)/2) + s.between(-0.5, 0.5))
	}
	// away is the distance from the thing's axis, in radii.
	away := func(p puzzle.Point) float64 {
		u, v := p.X-tip.X, p.Y-tip.Y
		t := length * clamp((u*x+v*y)/(length+1e-9))
		u, v = u-t*x, v-t*y
		return math.Sqrt(u*u+v*v) / radius
	}
	dx, dy := s.direction()
	scene.each(func(p puzzle.Point, c rgb) rgb {
		r := away(p)
		if r > 1.7 {
			return c
		}
		c = c.times(1 - 0.4*clamp(2*(1.4-away(p.Add(dx*radius/4, dy*radius/4)))))
		return c.toward(colour.times(1-0.25*r*r*r), clamp((1-r)*radius+0.5))
	})
	if thing > 2 {
		scene.blot(tip.Add(-0.15*radius*x, -0.15*radius*y), tip.Add(0.45*radius*x, 0.45*radius*y), 0.55*radius, colour.toward(rgb{250, 215, 210}, 0.5))
	}
}
