package simulate

import (
	"image"
	"math"

	"github.com/gridlens/gridlens/puzzle"
)

// rgb is a colour whose parts run from 0 to 255, and may overshoot between steps.
type rgb [3]float32

func (c rgb) toward(d rgb, share float64) rgb {
	t := float32(share)
	return rgb{c[0] + t*(d[0]-c[0]), c[1] + t*(d[1]-c[1]), c[2] + t*(d[2]-c[2])}
}

func (c rgb) times(factor float64) rgb { return rgb{}.toward(c, factor) }

func (c rgb) grey() float64 { return float64(0.3*c[0] + 0.59*c[1] + 0.11*c[2]) }

func greyOf(v float64) rgb { return rgb{float32(v), float32(v), float32(v)} }

// plane is a picture being worked on.
type plane struct {
	width, height int
	pixels        []rgb
}

func newPlane(width, height int) plane { return plane{width, height, make([]rgb, width*height)} }

func planeOf(picture *image.RGBA) plane {
	p := newPlane(picture.Rect.Dx(), picture.Rect.Dy())
	for i := range p.pixels {
		c := picture.RGBAAt(i%p.width, i/p.width)
		p.pixels[i] = rgb{float32(c.R), float32(c.G), float32(c.B)}
	}
	return p
}

func (p plane) image() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, p.width, p.height))
	for i, c := range p.pixels {
		for k, v := range c {
			picture.Pix[4*i+k] = uint8(min(max(v+0.5, 0), 255))
		}
		picture.Pix[4*i+3] = 255
	}
	return picture
}

// at carries the outermost pixels on beyond the edge.
func (p plane) at(x, y int) rgb {
	return p.pixels[min(max(y, 0), p.height-1)*p.width+min(max(x, 0), p.width-1)]
}

func (p plane) sample(q puzzle.Point) rgb {
	left, top := math.Floor(q.X-0.5), math.Floor(q.Y-0.5)
	x, y, across := int(left), int(top), q.X-0.5-left
	return p.at(x, y).toward(p.at(x+1, y), across).toward(p.at(x, y+1).toward(p.at(x+1, y+1), across), q.Y-0.5-top)
}

// each replaces every pixel, given its centre.
func (p plane) each(change func(puzzle.Point, rgb) rgb) {
	for y := range p.height {
		row := p.pixels[y*p.width:][:p.width]
		for x, c := range row {
			row[x] = change(puzzle.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}, c)
		}
	}
}

// blurred applies a Gaussian blur.
func (p plane) blurred(sigma float64) plane {
	if sigma < 0.25 {
		return p
	}
	radius := int(math.Ceil(2.5 * sigma))
	weights, total := make([]float32, 2*radius+1), float32(0)
	for i := range weights {
		weights[i] = float32(math.Exp(-math.Pow(float64(i-radius)/sigma, 2) / 2))
		total += weights[i]
	}
	// Each pass blurs along rows and transposes.
	for range 2 {
		next := newPlane(p.height, p.width)
		for y := range p.height {
			row := p.pixels[y*p.width:][:p.width]
			for x := range row {
				var r, g, b float32
				for i, w := range weights {
					c := &row[min(max(x+i-radius, 0), len(row)-1)]
					r, g, b = r+w*c[0], g+w*c[1], b+w*c[2]
				}
				next.pixels[x*next.width+y] = rgb{r / total, g / total, b / total}
			}
		}
		p = next
	}
	return p
}

// blot paints a line with round ends, or a spot if they are one point.
func (p plane) blot(from, to puzzle.Point, radius float64, colour rgb) {
	dx, dy := to.X-from.X, to.Y-from.Y
	for y := max(0, int(min(from.Y, to.Y)-radius-1)); y < min(p.height, int(max(from.Y, to.Y)+radius+2)); y++ {
		for x := max(0, int(min(from.X, to.X)-radius-1)); x < min(p.width, int(max(from.X, to.X)+radius+2)); x++ {
			u, v := float64(x)+0.5-from.X, float64(y)+0.5-from.Y
			t := clamp((u*dx + v*dy) / (dx*dx + dy*dy + 1e-9))
			c := &p.pixels[y*p.width+x]
			*c = c.toward(colour, clamp(radius+0.5-math.Hypot(u-t*dx, v-t*dy)))
		}
	}
}

func clamp(share float64) float64 { return min(max(share, 0), 1) }
