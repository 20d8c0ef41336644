package glyph

import (
	"image"
	"image/color"
	"math"
)

const (
	minContrast = 24   // grey levels between paper and ink, below which a crop is blank
	haze        = 0.14 // the share of full ink that is put down to noise and blur

	paperPercentile = 88
)

// Ink is a patch of darkness values, from 0 for paper to 1 for full ink.
type Ink struct {
	Width, Height int
	stride        int
	values        []float32
}

// NewInk measures the ink of a dark-on-light crop against the crop's own paper and darkest strokes.
func NewInk(crop *image.Gray) Ink {
	w, h := crop.Rect.Dx(), crop.Rect.Dy()
	if w <= 0 || h <= 0 {
		return Ink{}
	}
	histogram := greys(crop)
	dark, paper := greyAtRank(histogram, w*h/100), greyAtRank(histogram, w*h*paperPercentile/100)
	if paper-dark < minContrast { // a speck on much paper, or a blob with little
		dark, paper = greyAtRank(histogram, 0), greyAtRank(histogram, w*h-1)
	}
	if paper-dark < minContrast {
		return Ink{}
	}
	var darkness [256]float32
	for v := range darkness {
		darkness[v] = min(max((float32(paper-v)/float32(paper-dark)-haze)/(1-haze), 0), 1)
	}
	ink := Ink{Width: w, Height: h, stride: w, values: make([]float32, w*h)}
	for y := range h {
		for x, v := range crop.Pix[y*crop.Stride:][:w] {
			ink.values[y*w+x] = darkness[v]
		}
	}
	return ink
}

// Paper returns the grey of a dark-on-light crop's paper.
func Paper(crop *image.Gray) color.Gray {
	return color.Gray{Y: uint8(greyAtRank(greys(crop), crop.Rect.Dx()*crop.Rect.Dy()*paperPercentile/100))}
}

func greys(crop *image.Gray) *[256]int {
	var histogram [256]int
	for y := range crop.Rect.Dy() {
		for _, v := range crop.Pix[y*crop.Stride:][:crop.Rect.Dx()] {
			histogram[v]++
		}
	}
	return &histogram
}

func greyAtRank(histogram *[256]int, rank int) int {
	for v, n := range histogram {
		if rank -= n; rank < 0 {
			return v
		}
	}
	return 255
}

func (k Ink) row(y int) []float32 { return k.values[y*k.stride:][:k.Width] }

// Columns returns the part from column left up to column right.
func (k Ink) Columns(left, right int) Ink {
	return Ink{Width: right - left, Height: k.Height, stride: k.stride, values: k.values[left:]}
}

// Profiles returns the amount of ink in each column and in each row.
func (k Ink) Profiles() (columns, rows Profile) {
	columns, rows = make(Profile, k.Width), make(Profile, k.Height)
	for y := range k.Height {
		for x, v := range k.row(y) {
			columns[x] += float64(v)
			rows[y] += float64(v)
		}
	}
	return columns, rows
}

// Profile is the amount of ink at each position along one axis.
type Profile []float64

// Total returns the amount of ink.
func (p Profile) Total() float64 {
	total := 0.0
	for _, v := range p {
		total += v
	}
	return total
}

// Span returns the half-open range that holds all the ink but stray traces at either end.
func (p Profile) Span() (from, to int) {
	trace := p.Total() * 0.006
	from, to = 0, len(p)
	for sum := 0.0; from < to && sum+p[from] <= trace; from++ {
		sum += p[from]
	}
	for sum := 0.0; from < to && sum+p[to-1] <= trace; to-- {
		sum += p[to-1]
	}
	return from, to
}

// moments returns the ink's centre and its standard deviation.
// Unlike a bounding box, they hardly move with blur, specks or a broken stroke.
func (p Profile) moments() (centre, spread float64) {
	var total, first, second float64
	for i, v := range p {
		at := float64(i) + 0.5
		total += v
		first += v * at
		second += v * at * at
	}
	if total == 0 {
		return 0, 1
	}
	centre = first / total
	return centre, math.Sqrt(max(second/total-centre*centre, 0) + 1.0/12) // a pixel has a spread of its own
}

// tap is the source pixels that make one resampled pixel.
type tap struct {
	first   int
	weights []float32
}

// taps lays a tent filter on each of count pixels, step apart and centred on centre, of a source with size pixels.
func taps(centre, step float64, count, size int) []tap {
	radius := max(step, 1)
	all := make([]tap, count)
	weights := make([]float32, 0, count*int(2*radius+2))
	for i := range all {
		at := centre + (float64(i)+0.5-float64(count)/2)*step - 0.5
		first, last := max(int(math.Ceil(at-radius)), 0), min(int(math.Floor(at+radius)), size-1)
		if first > last {
			continue
		}
		start := len(weights)
		for j := first; j <= last; j++ {
			weights = append(weights, float32((1-math.Abs(float64(j)-at)/radius)/radius))
		}
		all[i] = tap{first, weights[start:]}
	}
	return all
}

func (k Ink) resample(across, down []tap) []float32 {
	w := len(across)
	narrow := make([]float32, k.Height*w)
	for y := range k.Height {
		row := k.row(y)
		for x, t := range across {
			var sum float32
			for j, weight := range t.weights {
				sum += weight * row[t.first+j]
			}
			narrow[y*w+x] = sum
		}
	}
	out := make([]float32, len(down)*w)
	for y, t := range down {
		for j, weight := range t.weights {
			addScaled(out[y*w:][:w], narrow[(t.first+j)*w:][:w], weight)
		}
	}
	return out
}

// Picture draws the ink black on white, scaled to a height in pixels, with a margin all round.
func (k Ink) Picture(height, margin int) *image.Gray {
	columns, rows := k.Profiles()
	left, right := columns.Span()
	top, bottom := rows.Span()
	step := float64(max(bottom-top, 1)) / float64(height)
	w, h := int(float64(right-left)/step)+2*margin, height+2*margin
	picture := image.NewGray(image.Rect(0, 0, w, h))
	for i, v := range k.resample(taps(float64(left+right)/2, step, w, k.Width), taps(float64(top+bottom)/2, step, h, k.Height)) {
		picture.Pix[i] = uint8(255 * (1 - min(v, 1)))
	}
	return picture
}
