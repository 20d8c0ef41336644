package paint

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Draw returns the outlines of shapes, in cell units.
func (s Style) Draw(shapes []puzzle.Shape) Drawing {
	var d Drawing
	shapes, onPortal := clearOfCorners(shapes), false
	for len(shapes) > 0 {
		// Like shapes in a row are one figure, so that no seam shows between them.
		first, n := shapes[0], 1
		for n < len(shapes) && shapes[n].Kind == first.Kind && shapes[n].Tone == first.Tone && shapes[n].Size == first.Size {
			n++
		}
		// Markers that follow a portal's line are its own. Elsewhere a chevron is an inequality sign.
		onPortal = first.Kind == puzzle.PortalLine || onPortal && (first.Kind == puzzle.Chevron || first.Kind == puzzle.Dart)
		style := s
		if onPortal {
			style.Ink, style.marker = s.Portal, 0.6
		}
		d = append(d, style.figures(shapes[:n])...)
		shapes = shapes[n:]
	}
	return slices.DeleteFunc(d, func(f figure) bool { return len(f.contours) == 0 })
}

// clearOfCorners moves a label aside where its cell has a corner label too.
func clearOfCorners(shapes []puzzle.Shape) []puzzle.Shape {
	taken := map[point]bool{}
	for _, shape := range shapes {
		if shape.Kind == puzzle.CornerLabel && len(shape.Points) > 0 {
			taken[shape.Points[0]] = true
		}
	}
	shapes = slices.Clone(shapes)
	for i, shape := range shapes {
		if shape.Kind == puzzle.Label && len(shape.Points) > 0 && taken[shape.Points[0]] {
			shapes[i].Points = []point{shape.Points[0].Add(0.07, 0.13)}
		}
	}
	return shapes
}

func (s Style) figures(like []puzzle.Shape) Drawing {
	first := like[0]
	body, rim := figure{colour: s.colour(first)}, figure{colour: s.Ink}
	if first.Kind < puzzle.Fill && first.Kind != puzzle.Arrow && first.Kind != puzzle.SumArrow {
		for _, ends := range strokes(like) {
			body.contours = append(body.contours, s.line(first, ends[0], ends[1])...)
		}
		return Drawing{body}
	}
	for _, shape := range like {
		if len(shape.Points) == 0 {
			continue
		}
		if shape.Tone == puzzle.White && (shape.Kind == puzzle.Circle || shape.Kind == puzzle.Square) {
			rim.contours = append(rim.contours, s.mark(shape)...)
			size := cmp.Or(shape.Size, markSize)
			shape.Size = max(size-3*s.Thin, size/2)
		}
		body.contours = append(body.contours, s.mark(shape)...)
	}
	return Drawing{rim, body}
}

func (s Style) line(shape puzzle.Shape, from, to point) []contour {
	width := func(usual float64) float64 { return cmp.Or(shape.Size, usual) }
	solid := func(width float64) []contour { return []contour{bar(from, to, width, width/2)} }
	switch shape.Kind {
	case puzzle.GridLine:
		return solid(width(s.Thin))
	case puzzle.Border:
		return solid(width(s.Bold))
	case puzzle.PortalLine:
		return solid(width(s.Bold * 1.5))
	case puzzle.DashedLine:
		return dashes(from, to, width(s.Thin), s.Dashes)
	case puzzle.CageLine:
		return dashes(from, to, width(s.Thin), 8)
	case puzzle.Band:
		return curve(width(0.28), from, to)
	default:
		return curve(width(s.Path), from, to)
	}
}

// markSize is the usual size of what fills most of a cell.
const markSize = 0.76

func (s Style) mark(shape puzzle.Shape) []contour {
	centre := shape.Points[0]
	f := facing(centre, shape.Direction)
	size := func(usual float64) float64 { return cmp.Or(shape.Size, usual) }
	switch shape.Kind {
	case puzzle.Arrow:
		return arrow(centre, shape.Points[len(shape.Points)-1], size(0.07), size(0.07)*3.8)
	case puzzle.SumArrow:
		return sumArrow(shape.Points, size(1.4*s.Thin))
	case puzzle.Tile:
		return tile(centre, size(markSize), 1.4*s.Thin)
	case puzzle.Slash:
		return []contour{bar(centre.Add(-0.5, -0.5), centre.Add(0.5, 0.5), size(1.4*s.Thin), 0)}
	case puzzle.Fill:
		return []contour{square(centre, size(1))}
	case puzzle.Dot:
		return []contour{disc(centre, size(s.Dot))}
	case puzzle.Circle:
		return []contour{disc(centre, size(markSize))}
	case puzzle.Square:
		return []contour{square(centre, size(markSize))}
	case puzzle.Star:
		return []contour{star(centre, size(0.8))}
	case puzzle.Tree, puzzle.Tent, puzzle.Bulb, puzzle.Mine:
		return pictogram(shape.Kind, centre, size(markSize))
	case puzzle.ShipEnd:
		r := size(markSize) / 2
		return []contour{append(f.halfCircle(0, r), polygon(f.at(-r, r), f.at(-r, -r))...)}
	case puzzle.Water:
		return waves(centre, size(0.68))
	case puzzle.ArrowCross:
		return arrowCross(centre, shape.Arms, size(0.84))
	case puzzle.Chevron:
		r := size(s.marker) / 2
		return curve(0.04+r/8, f.at(-r*0.65, -r), f.at(r*0.65, 0), f.at(-r*0.65, r))
	case puzzle.Dart:
		r := size(s.marker) / 2
		return []contour{polygon(f.at(r, 0), f.at(-r, r*0.9), f.at(-r/2, 0), f.at(-r, -r*0.9))}
	}
	return s.text(shape)
}

func tile(centre point, side, width float64) []contour {
	var contours []contour
	for _, d := range puzzle.Directions() {
		f := facing(centre, d)
		contours = append(contours, bar(f.at(side/2, -side/2), f.at(side/2, side/2), width, width/2))
	}
	return contours
}

func sumArrow(points []point, width float64) []contour {
	const radius, barb = 0.4, 0.17
	ring := make([]point, 49)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(ring)-1))
		ring[i] = points[0].Add(radius*cos, radius*sin)
	}
	if len(points) < 2 {
		return curve(width, ring...)
	}
	shaft := append([]point{along(points[0], points[1]).at(radius, 0)}, points[1:]...)
	back := along(points[len(points)-1], points[len(points)-2])
	head := curve(width, back.at(barb, -barb), back.at(0, 0), back.at(barb, barb))
	return slices.Concat(curve(width, ring...), curve(width, shaft...), head)
}

func waves(centre point, width float64) []contour {
	var contours []contour
	for _, y := range []float64{-0.17, 0.17} {
		points := make([]point, 19)
		for i := range points {
			t := float64(i)/float64(len(points)-1) - 0.5
			points[i] = centre.Add(t*width, (y+0.08*math.Sin(t*3*math.Pi))*width)
		}
		contours = append(contours, curve(0.05, points...)...)
	}
	return contours
}

func arrowCross(centre point, arms puzzle.Arms, span float64) []contour {
	const width = 0.055
	var contours []contour
	for _, d := range puzzle.Directions() {
		if f := facing(centre, d); arms.Has(d) {
			contours = append(contours, arrow(f.at(-width/2, 0), f.at(span/2, 0), width, span/4)...)
		}
	}
	return contours
}

// emPerHeight is the type size whose digits nearly fill a given height.
const emPerHeight = 1.2

// CaptionSize returns the em of a caption.
func (s Style) CaptionSize(shape puzzle.Shape) float64 { return cmp.Or(shape.Size, 0.8*s.TextSize) }

func (s Style) text(shape puzzle.Shape) []contour {
	centre := shape.Points[0]
	size := func(share float64) float64 { return cmp.Or(shape.Size, share*s.TextSize) }
	switch shape.Kind {
	case puzzle.Label:
		if shape.Size != 0 {
			return s.Font.around(centre, shape.Text, shape.Size*emPerHeight, math.Inf(1))
		}
		return s.Font.around(centre, shape.Text, s.TextSize, 0.8)
	case puzzle.Caption:
		return s.Font.from(centre, shape.Text, s.CaptionSize(shape))
	case puzzle.CornerLabel:
		return s.Font.from(centre.Add(-0.36, size(0.52)*0.36-0.35), shape.Text, size(0.52))
	case puzzle.ArrowLabel:
		// The arrow lies over the number if it is level, and to its right if it is upright.
		number, shaft, room := centre.Add(0, 0.12), centre.Add(0, -0.27), 0.76
		if shape.Direction == puzzle.Up || shape.Direction == puzzle.Down {
			number, shaft, room = centre.Add(-0.12, 0), centre.Add(0.27, 0), 0.54
		}
		f := facing(shaft, shape.Direction)
		return append(s.Font.around(number, shape.Text, size(0.92), room), arrow(f.at(-0.3, 0), f.at(0.3, 0), 0.045, 0.22)...)
	case puzzle.Cluster:
		return s.cluster(centre, strings.Split(shape.Text, ","), shape.Size)
	}
	return nil
}

// cluster sets two numbers on a diagonal, and more in a ring.
func (s Style) cluster(centre point, parts []string, height float64) []contour {
	n := len(parts)
	size := cmp.Or(height*emPerHeight, s.TextSize*[...]float64{1, 0.78, 0.66, 0.58}[min(n, 4)-1])
	radius := size * [...]float64{0, 0.54, 0.62, 0.7}[min(n, 4)-1]
	start := -math.Pi / 4
	if n == 3 {
		start, centre = -math.Pi/3, centre.Add(0, -size/8)
	}
	var contours []contour
	for i, part := range parts {
		sin, cos := math.Sincos(start + 2*math.Pi*float64(i)/float64(n))
		contours = append(contours, s.Font.around(centre.Add(radius*sin, -radius*cos), part, size, size*1.2)...)
	}
	return contours
}
