package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// Pictures are drawn a strip at a time, so memory does not grow with a board's area.
const stripHeight = 64

// floatWidth is the least width at which package vector uses floating point. Below it, long edges drift.
const floatWidth = 513

func (b Box) pixels() image.Rectangle {
	return image.Rect(int(math.Floor(b.Min.X)), int(math.Floor(b.Min.Y)), int(math.Ceil(b.Max.X)), int(math.Ceil(b.Max.Y)))
}

// Sheet returns a picture of one colour that fits a box, and the placement that puts the box on it.
// The lattice falls on whole pixels, so that like lines look alike.
func Sheet(box Box, cell int, paper color.RGBA) (*image.RGBA, Placement) {
	scale := Placement{Cell: float64(cell)}
	area := Box{scale.Place(box.Min), scale.Place(box.Max)}.pixels()
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(picture, picture.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	return picture, Placement{point{X: float64(-area.Min.X), Y: float64(-area.Min.Y)}, scale.Cell}
}

// Over paints a drawing in pixel units over a picture.
func (d Drawing) Over(picture *image.RGBA) {
	r := newRasterizer(d)
	for _, strip := range d.strips(picture.Rect) {
		r.paint(picture, strip)
	}
}

// Multiply adds a drawing as a marker pen would: what was dark stays dark, and overlaps are no darker than the rest.
func (d Drawing) Multiply(picture *image.RGBA) {
	d.blend(picture, func(below, ink uint32) uint32 { return below * ink / 255 })
}

// Lighten is Multiply for light print on a dark ground. White adds nothing, and other colours add their complement.
func (d Drawing) Lighten(picture *image.RGBA) {
	d.blend(picture, func(below, ink uint32) uint32 { return 255 - (255-below)*ink/255 })
}

func (d Drawing) blend(picture *image.RGBA, mix func(below, ink uint32) uint32) {
	r := newRasterizer(d)
	var white, pixels []uint8
	for _, strip := range d.strips(picture.Rect) {
		stride := 4 * strip.Dx()
		for len(white) < stride*strip.Dy() {
			white = append(white, 255)
		}
		pixels = append(pixels[:0], white...)
		r.paint(&image.RGBA{Pix: pixels, Stride: stride, Rect: strip}, strip)
		for y := range strip.Dy() {
			row := picture.Pix[picture.PixOffset(strip.Min.X, strip.Min.Y+y):]
			for i, ink := range pixels[y*stride : (y+1)*stride] {
				if ink != 255 {
					row[i] = uint8(mix(uint32(row[i]), uint32(ink)))
				}
			}
		}
	}
}

func (d Drawing) strips(within image.Rectangle) []image.Rectangle {
	area := d.Bounds().pixels().Intersect(within)
	var strips []image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y += stripHeight {
		strips = append(strips, image.Rect(area.Min.X, y, area.Max.X, min(y+stripHeight, area.Max.Y)))
	}
	return strips
}

type rasterizer struct {
	drawing Drawing
	boxes   [][]image.Rectangle // of each figure's contours
	pen     vector.Rasterizer
	cover   []uint8
}

func newRasterizer(d Drawing) *rasterizer {
	r := &rasterizer{drawing: d, boxes: make([][]image.Rectangle, len(d))}
	for i, f := range d {
		for _, c := range f.contours {
			r.boxes[i] = append(r.boxes[i], c.bounds().pixels())
		}
	}
	return r
}

func (r *rasterizer) paint(picture *image.RGBA, strip image.Rectangle) {
	for i, f := range r.drawing {
		var area image.Rectangle
		for _, box := range r.boxes[i] {
			area = area.Union(box.Intersect(strip))
		}
		if area.Empty() {
			continue
		}
		r.pen.Reset(max(area.Dx()+1, floatWidth), area.Dy())
		for j, c := range f.contours {
			if r.boxes[i][j].Overlaps(area) {
				r.trace(c, area.Min)
			}
		}
		r.fill(picture, area, f.colour)
	}
}

func (r *rasterizer) trace(c contour, origin image.Point) {
	xy := func(p point) (float32, float32) {
		return float32(p.X - float64(origin.X)), float32(p.Y - float64(origin.Y))
	}
	r.pen.MoveTo(xy(c[0].end))
	for _, s := range c[1:] {
		if x, y := xy(s.end); s.curved {
			ax, ay := xy(s.control[0])
			bx, by := xy(s.control[1])
			r.pen.CubeTo(ax, ay, bx, by, x, y)
		} else {
			r.pen.LineTo(x, y)
		}
	}
	r.pen.ClosePath()
}

func (r *rasterizer) fill(picture *image.RGBA, area image.Rectangle, colour color.RGBA) {
	size := r.pen.Size()
	if len(r.cover) < size.X*size.Y {
		r.cover = make([]uint8, size.X*stripHeight)
	}
	mask := &image.Alpha{Pix: r.cover[:size.X*size.Y], Stride: size.X, Rect: r.pen.Bounds()}
	r.pen.DrawOp = draw.Src
	r.pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(picture, area, image.NewUniform(colour), image.Point{}, mask, image.Point{}, draw.Over)
}
