package synth

import (
	"image"
	"image/draw"
	"math"
	"math/rand/v2"

	"golang.org/x/image/vector"
)

// Press prints shapes as tokens, with flaws that depend only on its seed.
type Press struct {
	*rand.Rand
	raster vector.Rasterizer
}

// NewPress returns a press with a seed.
func NewPress(seed uint64) *Press { return &Press{Rand: rand.New(rand.NewPCG(seed, 0))} }

func (p *Press) between(low, high float64) float64 { return low + p.Float64()*(high-low) }
func (p *Press) chance(of float64) bool            { return p.Float64() < of }

// Pick returns count characters drawn from an ASCII alphabet.
func (p *Press) Pick(alphabet string, count int) string {
	text := make([]byte, count)
	for i := range text {
		text[i] = alphabet[p.IntN(len(alphabet))]
	}
	return string(text)
}

// Gap returns a gap for Font.Text, at which the characters sometimes touch.
func (p *Press) Gap() float64 {
	if p.chance(0.25) {
		return p.between(-0.04, 0.03)
	}
	return p.between(0.04, 0.2)
}

// Style is what the tokens of one board share. With only Height set, print is clean.
type Style struct {
	Height  float64 // of a capital, in pixels
	Stretch float64 // the logarithm of a change in width
	Slant   float64
	Tilt    float64 // radians
	Spread  float64 // how far ink runs, in pixels
	Cut     float64 // how much of the run ink shows as black: under 0.5 thickens, over 0.5 thins, 0 leaves it
	Blur    float64 // the lens's, in pixels
	Noise   float64 // as a share of full ink
	Bleach  float64 // the share of full ink that is taken for paper
	OneBit  bool
	Quality int     // of JPEG compression, or 0 for none
	Zoom    float64 // an enlargement after all else, or 0
	Clutter float64 // the chance that something else touches a token
	Breaks  float64 // the chance that a stroke is broken
}

// CleanStyle returns a style as of a rendered PDF or a screenshot.
func (p *Press) CleanStyle() Style {
	return Style{Height: 9 * math.Pow(5, p.Float64()), Blur: p.between(0, 0.5)}
}

// WornStyle returns a style as of a photo or a scan, from fair to poor.
func (p *Press) WornStyle() Style {
	s := p.CleanStyle()
	s.Stretch, s.Slant, s.Tilt = 0.1*p.NormFloat64(), 0.04*p.NormFloat64(), 0.04*p.NormFloat64()
	s.Blur = s.Height * 0.105 * math.Pow(p.Float64(), 1.4)
	s.Noise = 0.1 * p.Float64() * p.Float64()
	s.Clutter, s.Breaks = 0.2, 0.1
	if p.chance(0.45) {
		s.Spread, s.Cut = s.Height*p.between(0.02, 0.05), p.between(0.15, 0.66)
		s.Blur *= 0.8
	}
	if s.OneBit = s.Height > 12 && p.chance(0.15); s.OneBit {
		s.Blur *= 0.4
	} else if p.chance(0.25) {
		s.Quality = 20 + p.IntN(60)
	}
	if s.Height < 18 && p.chance(0.25) {
		s.Zoom = p.between(1.3, 2.2)
	}
	if p.chance(0.3) {
		s.Bleach = p.between(0, 0.3)
	}
	return s
}

// RuinedStyle returns a style from barely legible to hopeless, in which a reader must know its limits.
func (p *Press) RuinedStyle() Style {
	s := p.WornStyle()
	s.Height = p.between(6.5, 22)
	s.Spread = min(s.Spread, s.Height*0.06)
	s.Blur, s.Noise = s.Height*p.between(0.08, 0.19), p.between(0.02, 0.13)
	if s.OneBit {
		s.Blur *= 0.5
	}
	s.Clutter, s.Breaks = 0.3, 0.3
	return s
}

// Print draws a shape, dark on white with a small margin.
func (p *Press) Print(shape Shape, style Style) *image.Gray {
	if p.chance(style.Clutter) {
		shape = append(p.clutter(shape), shape...)
	}
	sin, cos := math.Sincos(style.Tilt)
	stretch := math.Exp(style.Stretch)
	shape = shape.mapped(func(q point) point {
		x, y := (q.x*stretch-q.y*style.Slant)*style.Height, q.y*style.Height
		return point{x*cos - y*sin, x*sin + y*cos}
	})
	margin := 1.5 + style.Spread + 1.5*style.Blur + p.Float64()
	inked := p.rasterize(shape, margin)
	if p.chance(style.Breaks) {
		p.scratch(inked, style.Height)
	}
	if p.chance(style.Breaks / 2) {
		p.shave(inked, margin+0.5+style.Height*p.between(0.02, 0.08))
	}
	return p.wear(inked, style)
}

// PrintCut draws a digit as it is cut from a number whose digits touch: a little short, or with slivers of its neighbours.
func (p *Press) PrintCut(font *Font, digit string, style Style) *image.Gray {
	shape := font.Text(digit, 0)
	_, high := shape.bounds()
	for _, side := range []float64{-1, 1} {
		neighbour := font.Text(p.Pick("0123456789", 1), 0)
		_, corner := neighbour.bounds()
		edge := high.x + p.between(0, 0.1)
		if p.chance(0.6) {
			shape = append(shape, neighbour.moved(side*(high.x+corner.x+p.between(-0.03, 0.05)), 0).mapped(func(q point) point {
				return point{min(max(q.x, -edge), edge), q.y}
			})...)
		}
	}
	style.Clutter = 0
	token := p.Print(shape, style)
	margin := int((1.5 + style.Spread + 1.5*style.Blur + p.between(0.3, 1.2)) * max(style.Zoom, 1))
	box := token.Rect
	if p.chance(0.6) {
		box.Min.X += min(margin, box.Dx()/3)
	}
	if box == token.Rect || p.chance(0.3) {
		box.Max.X -= min(margin, box.Dx()/3)
	}
	return token.SubImage(box).(*image.Gray)
}

// clutter returns something beside or across a shape that does not change what it says.
func (p *Press) clutter(shape Shape) Shape {
	low, high := shape.bounds()
	side, pen := float64(2*p.IntN(2)-1), p.between(0.015, 0.06)
	rim := polar(1, p.between(0, 2*math.Pi))
	on := point{rim.x * high.x, rim.y * high.y}
	switch p.IntN(6) {
	case 0: // a grid line above or below
		y := side * (high.y + p.between(0, 0.2))
		return stroke(pen, point{p.between(low.x-0.25, 0), y}, point{p.between(0, high.x+0.25), y})
	case 1: // a grid line at one side, thinner than a 1
		x := side * (high.x + p.between(0, 0.2))
		return stroke(pen*0.7, point{x, p.between(low.y-0.25, 0)}, point{x, p.between(0, high.y+0.25)})
	case 2: // a thin stroke that runs into it
		away := polar(p.between(0.2, 0.45), math.Atan2(rim.y, rim.x)+p.between(-0.8, 0.8))
		return stroke(pen, on, point{on.x + away.x, on.y + away.y})
	case 3: // an arrow's tip
		size := p.between(0.12, 0.26)
		return polygon(point{}, point{size, -size / 2}, point{size, size / 2}).Turned(math.Atan2(rim.y, rim.x)).moved(on.x*1.1, on.y*1.1)
	case 4: // part of a circle around it
		return stroke(pen, arc(math.Hypot(high.x, high.y)+p.between(0, 0.12), p.between(0, 7), p.between(0.3, 1.1))...)
	}
	return polygon(arc(p.between(0.03, 0.09), 0, 2*math.Pi)...).moved(p.between(low.x-0.25, high.x+0.25), p.between(low.y-0.2, high.y+0.2))
}

func (p *Press) rasterize(shape Shape, margin float64) impression {
	low, high := shape.bounds()
	dx, dy := margin+p.Float64()-low.x, margin+p.Float64()-low.y
	w, h := int(high.x+dx+margin)+1, int(high.y+dy+margin)+1
	p.raster.Reset(w, h)
	p.raster.DrawOp = draw.Src
	for _, outline := range shape {
		p.raster.MoveTo(float32(outline[0].x+dx), float32(outline[0].y+dy))
		for _, q := range outline[1:] {
			p.raster.LineTo(float32(q.x+dx), float32(q.y+dy))
		}
		p.raster.ClosePath()
	}
	mask := image.NewAlpha(image.Rect(0, 0, w, h))
	p.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	s := impression{w, h, make([]float32, w*h)}
	for i, v := range mask.Pix {
		s.ink[i] = float32(v) / 255
	}
	return s
}
