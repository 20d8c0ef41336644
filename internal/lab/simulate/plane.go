package simulate

import (
	"image"
	"math"

	"github.com/gridlens/gridlens/puzzle"
)

// rgb is a colour whose parts run from 0 to 255, and may overshoot between steps.
// As an array it would not be kept in registers.
type rgb struct{ r, g, b float32 }

func (c rgb) toward(d rgb, share float64) rgb {
	t := float32(share)
	return rgb{c.r + t*(d.r-c.r), c.g + t*(d.g-c.g), c.b + t*(d.b-c.b)}
}

func (c rgb) times(factor float64) rgb {
	t := float32(factor)
	return rgb{t * c.r, t * c.g, t * c.b}
}

func (c rgb) grey() float64 { return float64(0.3*c.r + 0.59*c.g + 0.11*c.b) }

func greyOf(v float64) rgb { return rgb{float32(v), float32(v), float32(v)} }

// plane is a picture being worked on.
type plane struct {
	width, height int
	pixels        []rgb
}

func newPlane(width, height int) plane { return plane{width, height, make([]rgb, width*height)} }

func planeOf(picture *image.RGBA) plane {
	p := newPlane(picture.Rect.Dx(), picture.Rect.Dy())
	for y := range p.height {
		row, bytes := p.row(y), picture.Pix[y*picture.Stride:]
		for x := range row {
			c := bytes[4*x:][:3]
			row[x] = rgb{float32(c[0]), float32(c[1]), float32(c[2])}
		}
	}
	return p
}

func (p plane) image() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, p.width, p.height))
	for i, c := range p.pixels {
		to := picture.Pix[4*i:][:4]
		to[0], to[1], to[2], to[3] = byteOf(c.r), byteOf(c.g), byteOf(c.b), 255
	}
	return picture
}

func byteOf(v float32) uint8 { return uint8(min(max(int(v+0.5), 0), 255)) }

func (p plane) row(y int) []rgb { return p.pixels[y*p.width:][:p.width] }

// at carries the outermost pixels on beyond the edge.
func (p plane) at(x, y int) rgb {
	return p.pixels[min(max(y, 0), p.height-1)*p.width+min(max(x, 0), p.width-1)]
}

// sample returns the colour at a point of the plane.
func (p plane) sample(q puzzle.Point) rgb {
	x, y := int(q.X+0.5)-1, int(q.Y+0.5)-1
	across, down := q.X-0.5-float64(x), q.Y-0.5-float64(y)
	left, right, upper, lower := max(x, 0), min(x+1, p.width-1), max(y, 0)*p.width, min(y+1, p.height-1)*p.width
	return p.pixels[upper+left].toward(p.pixels[upper+right], across).toward(p.pixels[lower+left].toward(p.pixels[lower+right], across), down)
}

// each replaces every pixel, given its centre.
func (p plane) each(change func(puzzle.Point, rgb) rgb) {
	for y := range p.height {
		row := p.row(y)
		for x, c := range row {
			row[x] = change(puzzle.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}, c)
		}
	}
}

// blur applies a Gaussian blur in place, since fresh memory costs as much as the sums do.
func (p plane) blur(sigma float64) {
	if sigma < 0.25 {
		return
	}
	radius := int(math.Ceil(2.5 * sigma))
	weights, total := make([]float32, radius+1), float32(0)
	for i := -radius; i <= radius; i++ {
		w := float32(math.Exp(-math.Pow(float64(i)/sigma, 2) / 2))
		weights[max(i, -i)], total = w, total+w
	}
	for i := range weights {
		weights[i] /= total
	}
	// recent holds the last rows, blurred along their length.
	recent, padded := newPlane(p.width, 2*radius+1), make([]rgb, p.width+2*radius)
	for y := range p.height + radius {
		if y < p.height {
			copy(padded[radius:], p.row(y))
			for i := range radius {
				padded[i], padded[radius+p.width+i] = p.at(0, y), p.at(p.width-1, y)
			}
			mix(recent.row(y%recent.height), weights, func(i int) []rgb { return padded[radius+i:] })
		}
		if done := y - radius; done >= 0 {
			mix(p.row(done), weights, func(i int) []rgb { return recent.row(min(max(done+i, 0), p.height-1) % recent.height) })
		}
	}
}

// mix fills a row with the sum of the rows at each distance i on either side, times weights[i].
func mix(sum []rgb, weights []float32, rowAt func(i int) []rgb) {
	w := weights[0]
	for x, c := range rowAt(0)[:len(sum)] {
		sum[x] = rgb{w * c.r, w * c.g, w * c.b}
	}
	for i, w := range weights[1:] {
		before, after := rowAt(-1 - i)[:len(sum)], rowAt(1 + i)[:len(sum)]
		for x, s := range sum {
			c, d := before[x], after[x]
			sum[x] = rgb{s.r + w*(c.r+d.r), s.g + w*(c.g+d.g), s.b + w*(c.b+d.b)}
		}
	}
}

// blot paints a line with round ends, or a spot if they are one point.
func (p plane) blot(from, to puzzle.Point, radius float64, colour rgb) {
	dx, dy := to.X-from.X, to.Y-from.Y
	for y := max(0, int(min(from.Y, to.Y)-radius-1)); y < min(p.height, int(max(from.Y, to.Y)+radius+2)); y++ {
		for x := max(0, int(min(from.X, to.X)-radius-1)); x < min(p.width, int(max(from.X, to.X)+radius+2)); x++ {
			u, v := float64(x)+0.5-from.X, float64(y)+0.5-from.Y
			t := clamp((u*dx + v*dy) / (dx*dx + dy*dy + 1e-9))
			u, v = u-t*dx, v-t*dy
			if share := radius + 0.5 - math.Sqrt(u*u+v*v); share > 0 {
				c := &p.pixels[y*p.width+x]
				*c = c.toward(colour, clamp(share))
			}
		}
	}
}

// clamp branches, because min and max are slow on floats.
func clamp(share float64) float64 {
	switch {
	case share < 0:
		return 0
	case share > 1:
		return 1
	}
	return share
}
