package newink

import (
	"image"
	"math"

	"github.com/gridlens/gridlens/puzzle"
)

// pitch is the side of a cell in a Flat's pixels.
const pitch = 32

// Flat is the thin, dark strokes of a board that is pressed flat, with one cell of margin. Shading and light have no part in it.
type Flat struct {
	Rows, Cols int
	Strokes    []uint8 // how much darker each pixel is than its ground, from 0 to 255 for all the way to black

	ground []uint8 // the brightness without strokes
	dull   uint8   // a ground darker than this may hide print
}

func (f Flat) width() int  { return (f.Cols + 2) * pitch }
func (f Flat) height() int { return (f.Rows + 2) * pitch }

// Flatten takes a board from a picture, on which the mesh is in pixels.
func Flatten(picture *image.RGBA, mesh puzzle.Mesh) Flat {
	const widestStroke = 5 // as a radius, in pixels
	f := Flat{Rows: len(mesh.Points) - 1, Cols: len(mesh.Points[0]) - 1}
	width := f.width()
	grey := make([]uint8, width*f.height())
	// A large cell is sampled more than once a pixel, or a fine line would fall between the samples.
	a, b := mesh.Points[0][0], mesh.Points[0][1]
	samples := min(max(int(math.Ceil(math.Hypot(b.X-a.X, b.Y-a.Y)/pitch)), 1), 4)
	side := pitch * samples
	for c := range puzzle.NewGrid(f.Rows+2, f.Cols+2, false).All() {
		corner := c.Add(-1, -1).Corner()
		topLeft, topRight, bottomLeft, bottomRight := mesh.Place(corner), mesh.Place(corner.Add(1, 0)), mesh.Place(corner.Add(0, 1)), mesh.Place(corner.Add(1, 1))
		var sums [pitch * pitch]int
		for y := range side {
			down := (float64(y) + 0.5) / float64(side)
			left, right := topLeft.Toward(bottomLeft, down), topRight.Toward(bottomRight, down)
			for x := range side {
				sums[y/samples*pitch+x/samples] += luma(picture, left.Toward(right, (float64(x)+0.5)/float64(side)))
			}
		}
		for i, sum := range sums {
			grey[(c.Row*pitch+i/pitch)*width+c.Col*pitch+i%pitch] = uint8(sum / (samples * samples))
		}
	}
	f.ground = inverted(dilated(inverted(dilated(grey, width, widestStroke)), width, widestStroke))
	f.Strokes, f.dull = grey, uint8(int(quantile(f.ground, 0.8))*6/10)
	for i, ground := range f.ground {
		const darkest = 40 // On a ground darker than this, noise would pass for strokes.
		f.Strokes[i] = uint8(255 * int(ground-grey[i]) / max(int(ground), darkest))
	}
	return f
}

// luma is the brightness of the nearest pixel.
func luma(picture *image.RGBA, p puzzle.Point) int {
	r := picture.Rect
	pixel := picture.Pix[picture.PixOffset(min(max(int(p.X), r.Min.X), r.Max.X-1), min(max(int(p.Y), r.Min.Y), r.Max.Y-1)):]
	return (77*int(pixel[0]) + 150*int(pixel[1]) + 29*int(pixel[2])) >> 8
}

// quantile returns the value that a share of some values does not exceed.
func quantile(values []uint8, share float64) uint8 {
	var counts [256]int
	for _, v := range values {
		counts[v]++
	}
	left := share * float64(len(values))
	for v, n := range counts {
		if left -= float64(n); left <= 0 {
			return uint8(v)
		}
	}
	return math.MaxUint8
}

func inverted(pixels []uint8) []uint8 {
	for i := range pixels {
		pixels[i] = ^pixels[i]
	}
	return pixels
}

// dilated returns the greatest value in the square around each pixel. A square wraps around the ends of the rows, where only margin is.
func dilated(pixels []uint8, width, radius int) []uint8 {
	side := 2*radius + 1
	values := append(make([]uint8, radius*(width+1), radius*(width+1)+len(pixels)), pixels...)
	for _, stride := range []int{1, width} {
		for covered := 1; covered < side; covered *= 2 { // Each value is the greatest of so many, from itself on.
			for i, v := range values[stride*min(covered, side-covered):] {
				values[i] = max(values[i], v)
			}
		}
	}
	return values[:len(pixels)]
}
