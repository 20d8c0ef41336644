package simulate

import (
	"math"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// view is how a sheet appears to a camera or a scanner.
type view struct {
	centre, offset puzzle.Point // the sheet's middle in its own pixels, and in the view's
	reach          float64      // half the sheet's longer side: the unit of what follows
	zoom, angle    float64
	tilt           puzzle.Point // how fast the sheet recedes along each axis
	curl, phase    puzzle.Point // a wave along each axis: its height, and where it starts
}

func viewOf(p Picture, cell float64) view {
	centre := puzzle.Point{X: float64(p.Image.Rect.Dx()) / 2, Y: float64(p.Image.Rect.Dy()) / 2}
	return view{centre: centre, reach: max(centre.X, centre.Y), zoom: cell / p.cell()}
}

const curlFrequency = 2.2

// maps returns the way from the sheet to the view and the way back. Each step is undone exactly, so the mesh stays true.
func (v view) maps() (show, source func(puzzle.Point) puzzle.Point) {
	sin, cos := math.Sincos(v.angle)
	scale := v.reach * v.zoom
	shrink, flat := 1/scale, v.tilt == puzzle.Point{} && v.curl == puzzle.Point{}
	show = func(p puzzle.Point) puzzle.Point {
		x, y := (p.X-v.centre.X)/v.reach, (p.Y-v.centre.Y)/v.reach
		y += v.curl.X * sine(curlFrequency*x+v.phase.X)
		x += v.curl.Y * sine(curlFrequency*y+v.phase.Y)
		depth := 1 + v.tilt.X*x + v.tilt.Y*y
		x, y = x/depth, y/depth
		return v.offset.Add((x*cos-y*sin)*scale, (x*sin+y*cos)*scale)
	}
	source = func(p puzzle.Point) puzzle.Point {
		x, y := (p.X-v.offset.X)*shrink, (p.Y-v.offset.Y)*shrink
		x, y = x*cos+y*sin, y*cos-x*sin
		if !flat {
			far := 100.0 // stands in for what is past the horizon
			if nearness := 1 - v.tilt.X*x - v.tilt.Y*y; nearness > 0.01 {
				far = 1 / nearness
			}
			x, y = x*far, y*far
			x -= v.curl.Y * sine(curlFrequency*y+v.phase.Y)
			y -= v.curl.X * sine(curlFrequency*x+v.phase.X)
		}
		return v.centre.Add(x*v.reach, y*v.reach)
	}
	return show, source
}

// frame returns an empty plane that holds the whole sheet and a margin, given as a share of its reach, and centres the view on it.
// If the picture is to be cut, one edge then moves in.
func (v *view) frame(margin float64, spoil Spoil, s spoiler) plane {
	show, _ := v.maps()
	box := paint.Box{Min: show(v.centre), Max: show(v.centre)}
	for c := range puzzle.NewGrid(9, 9, false).All() {
		p := show(puzzle.Point{X: v.centre.X * float64(c.Col) / 4, Y: v.centre.Y * float64(c.Row) / 4})
		box = box.Union(paint.Box{Min: p, Max: p})
	}
	box = box.Grow(margin * v.reach * v.zoom)
	v.offset = v.offset.Add(-box.Min.X, -box.Min.Y)
	width, height := int(box.Width())+1, int(box.Height())+1
	if spoil == Cut {
		width, height = s.cut(v, width, height)
	}
	return newPlane(width, height)
}

// lay puts the sheet on a ground, and returns its board's mesh there.
func (v view) lay(p Picture, ground plane) puzzle.Mesh {
	show, source := v.maps()
	sheet := planeOf(p.Image)
	if v.zoom < 1 {
		sheet.blur(0.4 / v.zoom) // or thin lines would fall between the samples
	}
	// Places come first, a row at a time, so that the processor can work on several at once.
	places := make([]puzzle.Point, ground.width)
	for y := range ground.height {
		for x := range places {
			places[x] = source(puzzle.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5})
		}
		row := ground.row(y)
		for x, s := range places {
			switch across, down := v.centre.X-math.Abs(s.X-v.centre.X), v.centre.Y-math.Abs(s.Y-v.centre.Y); {
			case across*v.zoom >= 1 && down*v.zoom >= 1:
				row[x] = sheet.sample(s)
			case across > 0 && down > 0:
				row[x] = row[x].toward(sheet.sample(s), min(across, down)*v.zoom)
			}
		}
	}
	return moveMesh(p.Mesh, show)
}
