package synth

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"slices"
)

// impression holds ink from 0 to 1, row by row.
type impression struct {
	w, h int
	ink  []float32
}

// blurred applies a Gaussian blur.
func (s impression) blurred(sigma float64) impression {
	if sigma < 0.25 {
		return s
	}
	radius := int(2.2*sigma) + 1
	kernel := make([]float32, 2*radius+1)
	for i := range kernel {
		d := float64(i-radius) / sigma
		kernel[i] = float32(math.Exp(-d * d / 2))
	}
	for range 2 { // each pass blurs the rows and transposes
		out := make([]float32, len(s.ink))
		for y := range s.h {
			row := s.ink[y*s.w:][:s.w]
			for x := range row {
				from, to := max(x-radius, 0), min(x+radius+1, s.w)
				weights := kernel[from-x+radius:][:to-from]
				var sum float32
				for i, v := range row[from:to] {
					sum += v * weights[i]
				}
				out[x*s.h+y] = sum
			}
		}
		s = impression{s.h, s.w, out}
	}
	return s
}

// normalize makes the darkest ink 1.
func (s impression) normalize() {
	scale := 1 / max(slices.Max(s.ink), 1e-3)
	for i := range s.ink {
		s.ink[i] *= scale
	}
}

// scratch fades the ink along a thin line, as erasing a grid line or a worn plate does.
func (p *Press) scratch(s impression, height float64) {
	normal := polar(1, p.between(0, math.Pi))
	x0, y0 := p.between(0.2, 0.8)*float64(s.w), p.between(0.2, 0.8)*float64(s.h)
	half, depth := height*p.between(0.02, 0.05), p.between(0.6, 1)
	for i := range s.ink {
		distance := math.Abs((float64(i%s.w)-x0)*normal.x + (float64(i/s.w)-y0)*normal.y)
		s.ink[i] *= float32(1 - depth*min(max(half+0.5-distance, 0), 2*half, 1))
	}
}

// shave wipes the top or the bottom rows, as erasing a line that touches a character does.
func (p *Press) shave(s impression, depth float64) {
	count := min(int(depth), s.h/3) * s.w
	if p.chance(0.5) {
		clear(s.ink[:count])
	} else {
		clear(s.ink[len(s.ink)-count:])
	}
}

// wear takes clean print through the printer, the lens and the file format.
func (p *Press) wear(s impression, style Style) *image.Gray {
	if style.Cut > 0 {
		s = s.blurred(style.Spread)
		s.normalize()
		cut := float32(style.Cut)
		for i, v := range s.ink {
			s.ink[i] = min(max(0.5+(v-cut)*0.5/min(cut, 0.25), 0), 1)
		}
	}
	s = s.blurred(style.Blur)
	s.normalize()
	// Light falls unevenly, and contrast is only roughly restored.
	fade := polar(min(p.between(0, 8)*style.Noise, 0.45), p.between(0, 2*math.Pi))
	gain := 1 + min(style.Noise*10, 1)*p.between(-0.3, 0.4)
	token := image.NewGray(image.Rect(0, 0, s.w, s.h))
	for y := range s.h {
		for x := range s.w {
			v := float64(s.ink[y*s.w+x]) * gain * (1 + fade.x*(float64(x)/float64(s.w)-0.5) + fade.y*(float64(y)/float64(s.h)-0.5))
			if style.Noise > 0.005 {
				v += style.Noise * p.NormFloat64()
			}
			if style.OneBit {
				v = math.Round(v + 0.08)
			}
			v = (v - style.Bleach) / (1 - style.Bleach)
			token.Pix[y*s.w+x] = uint8(255 * (1 - min(max(v, 0), 1)))
		}
	}
	if style.Quality > 0 {
		token = compressed(token, style.Quality)
	}
	if style.Zoom > 0 {
		token = enlarged(token, style.Zoom)
	}
	return token
}

func compressed(token *image.Gray, quality int) *image.Gray {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, token, &jpeg.Options{Quality: quality}); err != nil {
		panic(err) // a buffer takes every write
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	return decoded.(*image.Gray)
}

// enlarged interpolates bilinearly, as straightening a small board does.
func enlarged(token *image.Gray, zoom float64) *image.Gray {
	out := image.NewGray(image.Rect(0, 0, int(float64(token.Rect.Dx()-1)*zoom), int(float64(token.Rect.Dy()-1)*zoom)))
	for y := range out.Rect.Dy() {
		row, down := math.Modf(float64(y) / zoom)
		for x := range out.Rect.Dx() {
			column, right := math.Modf(float64(x) / zoom)
			near := token.Pix[int(row)*token.Stride+int(column):]
			above := float64(near[0])*(1-right) + float64(near[1])*right
			below := float64(near[token.Stride])*(1-right) + float64(near[token.Stride+1])*right
			out.Pix[y*out.Stride+x] = uint8(above*(1-down) + below*down + 0.5)
		}
	}
	return out
}
