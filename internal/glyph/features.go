package glyph

import "math"

const (
	canvas     = 28 // pixels a side, once normalised
	zones      = 8  // histograms a side
	directions = 8
	planes     = directions + 1 // the last holds the ink itself
	reach      = 4.7            // standard deviations of ink that the canvas spans

	// FeatureCount is the length of Features.
	FeatureCount = zones*zones*planes + 4
)

// Features describes a shape whatever its size: which way its edges face in each zone, and its proportions.
type Features [FeatureCount]float32

// Features describes the ink.
func (k Ink) Features() *Features {
	columns, rows := k.Profiles()
	x, width := columns.moments()
	y, height := rows.moments()
	// The shorter side is stretched only part of the way, so that a 1 stays slim.
	long := max(width, height)
	step := func(side float64) float64 { return reach / canvas * long * math.Pow(side/long, 0.6) }
	pixels := k.resample(taps(x, step(width), canvas, k.Width), taps(y, step(height), canvas, k.Height))

	f := new(Features)
	f.addHistograms(pixels)
	aspect := math.Log(width / height)
	shape := f[zones*zones*planes:]
	shape[0] = float32(min(max(aspect, 0), 1.5))
	shape[1] = float32(min(max(-aspect, 0), 1.5))
	shape[2] = float32(min(max(aspect+0.75, 0), 1) * 1.5)
	shape[3] = float32(min(columns.Total()/(12*width*height), 1.5))
	return f
}

func (f *Features) addHistograms(pixels []float32) {
	// A ring of spare zones takes the shares that fall outside.
	var sums [zones + 2][zones + 2][planes]float32
	for y := 1; y < canvas-1; y++ {
		above, row, below := pixels[(y-1)*canvas:][:canvas], pixels[y*canvas:][:canvas], pixels[(y+1)*canvas:][:canvas]
		zy, down := zoneOf(y)
		for x := 1; x < canvas-1; x++ {
			dx := above[x+1] + 2*row[x+1] + below[x+1] - above[x-1] - 2*row[x-1] - below[x-1]
			dy := below[x-1] + 2*below[x] + below[x+1] - above[x-1] - 2*above[x] - above[x+1]
			if dx == 0 && dy == 0 && row[x] == 0 {
				continue
			}
			axis, straight, diagonal, slanted := decompose(dx, dy)
			zx, right := zoneOf(x)
			for i, share := range [4]float32{(1 - down) * (1 - right), (1 - down) * right, down * (1 - right), down * right} {
				zone := &sums[zy+i/2][zx+i%2]
				zone[axis] += share * straight
				zone[diagonal] += share * slanted
				zone[directions] += share * row[x]
			}
		}
	}
	for zone := range zones * zones {
		for plane, sum := range sums[1+zone/zones][1+zone%zones] {
			if sum > 0.1 { // exact zeros cost the network nothing
				f[zone*planes+plane] = float32(math.Sqrt(float64(sum))) / 4
			}
		}
	}
}

// zoneOf returns the zone before a pixel, counting the spare one, and the share of the pixel that goes to the next.
func zoneOf(pixel int) (zone int, share float32) {
	at := (float32(pixel)-0.5)*(zones/float32(canvas-2)) + 0.5
	return int(at), at - float32(int(at))
}

// decompose splits a gradient between the nearest of four axis directions and the nearest of four diagonal ones.
func decompose(dx, dy float32) (axis int, straight float32, diagonal int, slanted float32) {
	horizontal, vertical := 0, 2
	diagonal = 4
	if dx < 0 {
		dx, horizontal, diagonal = -dx, 1, diagonal+1
	}
	if dy < 0 {
		dy, vertical, diagonal = -dy, 3, diagonal+2
	}
	if dx > dy {
		return horizontal, dx - dy, diagonal, dy * math.Sqrt2
	}
	return vertical, dy - dx, diagonal, dx * math.Sqrt2
}

// Distance tells how unlike two shapes are: 0 for the same, and about 1 for shapes with nothing in common.
func (f *Features) Distance(other *Features) float64 {
	var apart, size float32
	for i, a := range f {
		b := other[i]
		apart += (a - b) * (a - b)
		size += a*a + b*b
	}
	return math.Sqrt(float64(apart / max(size, 1e-6)))
}
