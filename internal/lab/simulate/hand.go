package simulate

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// Hand is one imaginary solver with a pen or pencil. It shares nothing with the handwriting that the networks learn from.
type Hand struct {
	dice
	colour                      uint32
	width, height, slant, shake float64 // in cells
	hatching, reach             float64 // the angle and the half side of shading
	way                         int     // of writing each character
	drift                       map[puzzle.Point]puzzle.Point
	strokes                     []puzzle.Shape
}

// NewHand returns the solver of a seed.
func NewHand(seed uint64) *Hand {
	d := dice{Rand: rand.New(rand.NewPCG(seed, 0x68616e64))}
	return &Hand{
		dice: d, colour: []uint32{0x606066, 0x78787c, 0x484848, 0x2038a8, 0x3050c0, 0x202024, 0xc02830}[d.IntN(7)],
		width: d.between(0.035, 0.065), height: d.between(0.48, 0.68), slant: d.between(-0.08, 0.25), shake: d.between(0.02, 0.045),
		hatching: d.between(0, math.Pi), reach: d.between(0.32, 0.42), way: d.IntN(12), drift: map[puzzle.Point]puzzle.Point{},
	}
}

// Answer writes down what Puzzle.Draw gives. Like most solvers, it leaves out hidden ice and the seams between pieces.
func (h *Hand) Answer(shapes []puzzle.Shape) {
	for _, shape := range shapes {
		switch at := shape.Points[0]; {
		case shape.Tone == puzzle.Ice, shape.Kind == puzzle.GridLine:
		case shape.Kind == puzzle.Path, shape.Kind == puzzle.BridgeLine:
			h.line(at, shape.Points[1], map[bool]float64{true: 1, false: 0.4}[shape.Kind == puzzle.Path])
		case shape.Kind == puzzle.Label:
			h.text(shape.Text, h.near(at, h.shake), min(cmp.Or(1.1*shape.Size, 1), h.height))
		case shape.Kind == puzzle.Star:
			h.polygon(at, 5, 2)
		case shape.Kind == puzzle.Tent:
			h.polygon(at.Add(0, 0.07), 3, 1)
		case shape.Kind == puzzle.Bulb, shape.Kind == puzzle.Circle && shape.Tone == puzzle.White:
			h.ring(at, 0.8*h.reach)
		case shape.Kind == puzzle.Mine:
			for i := range 4 {
				x, y := math.Sincos(float64(i)*math.Pi/4 + h.slant)
				h.stroke(h.near(at.Add(x*h.reach, y*h.reach), h.shake), h.near(at.Add(-x*h.reach, -y*h.reach), h.shake))
			}
		case shape.Kind == puzzle.Circle:
			h.ring(at, 0.85*h.reach)
			h.shade(at, 0.62*h.reach, 1.3)
		default:
			h.shade(at, h.reach, map[bool]float64{true: 3.2, false: 1.7}[shape.Tone == puzzle.Grey]) // lightly, where it may cover a clue
		}
	}
}

// RuleOut puts a dot or a small cross in each of some cells.
func (h *Hand) RuleOut(cells []puzzle.Cell) {
	for _, c := range cells {
		at, r := h.near(c.Centre(), 0.05), h.between(0.12, 0.2)
		if h.way%2 == 0 {
			h.ring(at, h.width/2)
			continue
		}
		h.stroke(h.near(at.Add(-r, -r), 0.02), h.near(at.Add(r, r), 0.02))
		h.stroke(h.near(at.Add(r, -r), 0.02), h.near(at.Add(-r, r), 0.02))
	}
}

// Candidate writes a small note at the top of a cell.
func (h *Hand) Candidate(c puzzle.Cell, text string) {
	h.text(text, c.Corner().Add([]float64{0.2, 0.8}[h.IntN(2)], 0.22), 0.22)
}

// On returns a copy of a print with all that has been written.
func (h *Hand) On(p Picture) Picture {
	p.Image = &image.RGBA{Pix: slices.Clone(p.Image.Pix), Stride: p.Image.Stride, Rect: p.Image.Rect}
	paint.Pen(paint.RGB(h.colour)).Draw(h.strokes).Through(p.Mesh).Multiply(p.Image)
	return p
}

func (h *Hand) near(p puzzle.Point, spread float64) puzzle.Point {
	return p.Add(spread*h.NormFloat64(), spread*h.NormFloat64())
}

func (h *Hand) stroke(through ...puzzle.Point) {
	h.strokes = append(h.strokes, puzzle.Shape{Kind: puzzle.Path, Points: spline(through), Size: h.width * h.between(0.8, 1.15)})
}

// line misses its ends as the other lines that meet there do.
func (h *Hand) line(from, to puzzle.Point, looseness float64) {
	for _, end := range []puzzle.Point{from, to} {
		if _, met := h.drift[end]; !met {
			h.drift[end] = h.near(end, 1.3*looseness*h.shake)
		}
	}
	from, to = h.drift[from], h.drift[to]
	h.stroke(from, h.near(from.Toward(to, 0.5), 0.7*looseness*h.shake), to)
}

func (h *Hand) text(text string, middle puzzle.Point, height float64) {
	characters := []rune(text)
	height *= h.between(0.9, 1.1)
	wide := min(height*h.between(0.5, 0.7), 0.62/float64(len(characters)))
	for i, character := range characters {
		left := 1.3 * wide * (float64(i) - float64(len(characters)-1)/2)
		for _, stroke := range glyph(character, h.way+int(character)) {
			for j, p := range stroke {
				p = h.near(p, 0.7*h.shake)
				stroke[j] = middle.Add(left+wide*p.X-h.slant*height*p.Y, height*p.Y)
			}
			h.stroke(stroke...)
			last := &h.strokes[len(h.strokes)-1]
			last.Size = min(last.Size, height/7)
		}
	}
}

// polygon joins each of some corners to the one so many steps on.
func (h *Hand) polygon(middle puzzle.Point, corners, step int) {
	points := make([]puzzle.Point, corners)
	for i := range points {
		x, y := math.Sincos(2*math.Pi*float64(i)/float64(corners) + h.slant/2)
		points[i] = h.near(middle.Add(h.reach*x, -h.reach*y), h.shake)
	}
	for i, p := range points {
		h.stroke(p, points[(i+step)%corners])
	}
}

func (h *Hand) ring(middle puzzle.Point, radius float64) {
	start := h.between(0, 2*math.Pi)
	points := make([]puzzle.Point, 9)
	for i := range points {
		x, y := math.Sincos(start + 0.81*float64(i))
		points[i] = h.near(middle.Add(radius*x, radius*y), radius*h.shake)
	}
	h.stroke(points...)
}

// shade goes to and fro over a square, with strokes so many of their widths apart.
func (h *Hand) shade(middle puzzle.Point, reach, spacing float64) {
	x, y := math.Sincos(h.hatching + h.between(-0.15, 0.15))
	extent := reach * (math.Abs(x) + math.Abs(y))
	var last puzzle.Point
	for i, out := 0, -0.9*extent; out < 0.9*extent; i, out = i+1, out+spacing*h.width*h.between(0.7, 1.3) {
		along, side := 0.0, float64(i%2*2-1)
		for max(math.Abs(out*x-along*y), math.Abs(out*y+along*x)) < reach || math.Abs(along) < 0.05 {
			along += 0.02 * side
		}
		next := h.near(middle.Add(out*x-along*y, out*y+along*x), 0.7*h.shake)
		if i > 0 {
			h.stroke(last, next)
		}
		last = next
	}
}
