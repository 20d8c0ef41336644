package lattice

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/vision/internal/cv"
)

// vec is a position or a step in a picture: x is the real part and y the imaginary one.
type vec = complex128

func cross(a, b vec) float64 { return real(a)*imag(b) - imag(a)*real(b) }

func scaled(v vec, by float64) vec { return complex(real(v)*by, imag(v)*by) }

// frame is a lattice point with the steps to the next column and the next row.
type frame struct{ at, u, v vec }

func (f frame) point(cols, rows float64) vec { return f.at + scaled(f.u, cols) + scaled(f.v, rows) }

func (f frame) scaled(by float64) frame {
	return frame{scaled(f.at, by), scaled(f.u, by), scaled(f.v, by)}
}

func (f frame) pitch() float64 { return math.Sqrt(math.Abs(cross(f.u, f.v))) }

// locate returns a position in columns and rows.
func (f frame) locate(p vec) (cols, rows float64) {
	area := cross(f.u, f.v)
	return cross(p-f.at, f.v) / area, cross(f.u, p-f.at) / area
}

// A tile is searched for repeats with a pitch in this range; the pyramid's levels cover the rest.
const (
	tileSide   = 112
	paddedSide = 160
	leastPitch = 10
	mostPitch  = 31
)

// seed is a tile in which something repeats in two directions. Its frame is at the tile's centre.
type seed struct {
	frame
	tile  image.Rectangle
	score float64
}

// ridges shows the thin dark things of each level, with faint ones nearly as strong as black ones.
// Each level inherits from the finer one, since small dots and hairlines fade when a picture shrinks.
func ridges(levels []cv.Level) []*image.Gray {
	all := make([]*image.Gray, len(levels))
	var finer *image.Gray
	for k, level := range levels {
		g := level.Image
		ridge := cv.Close(g, 7, 7)
		var counts [256]int
		for i := 0; i < len(g.Pix); i += 7 {
			counts[ridge.Pix[i]-g.Pix[i]]++
		}
		median := 0
		for seen := counts[0]; 14*seen < len(g.Pix); seen += counts[median] {
			median++
		}
		grain := 1 + 2*min(median, 6)
		var strength [16][256]uint8 // by the paper's brightness and the depth below it
		for paper := range strength {
			for depth := 1; depth+grain < 256; depth++ {
				strength[paper][depth+grain] = uint8(255 * depth / (depth + paper + 2))
			}
		}
		depths, greys := ridge.Pix, g.Pix[:len(ridge.Pix)]
		for i, light := range depths {
			depths[i] = strength[light/16][light-greys[i]]
		}
		if finer != nil {
			for i, inherited := range cv.Halve(finer).Pix[:len(ridge.Pix)] {
				ridge.Pix[i] = max(ridge.Pix[i], uint8(min(int(inherited)*5/4, 220)))
			}
		}
		finer, all[k] = ridge, cv.Blur(ridge, 0.7)
	}
	return all
}

// findSeeds looks at the autocorrelation of each tile, where lines, dashes and dots all show the same peaks.
func findSeeds(ridge *image.Gray, skip func(centre vec) bool) []seed {
	width, height := cv.Size(ridge)
	stride := tileSide / 2
	if width*height > 600_000 {
		stride = tileSide * 7 / 8
	}
	mean := cv.Mean(ridge, 13)
	values := make([]float32, paddedSide*paddedSide)
	var seeds []seed
	for y := 0; y == 0 || y+tileSide-stride < height; y += stride {
		for x := 0; x == 0 || x+tileSide-stride < width; x += stride {
			corner := image.Pt(min(x, max(width-tileSide, 0)), min(y, max(height-tileSide, 0)))
			tile := image.Rectangle{corner, corner.Add(image.Pt(tileSide, tileSide))}.Intersect(ridge.Rect)
			if !skip(centreOf(tile)) && loadTile(values, ridge, mean, tile) {
				cv.Autocorrelate(values, paddedSide)
				seeds = append(seeds, correlation(values).seeds(tile)...)
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.score, a.score) })
	return seeds
}

func centreOf(tile image.Rectangle) vec {
	return complex(float64(tile.Min.X+tile.Max.X)/2, float64(tile.Min.Y+tile.Max.Y)/2)
}

// loadTile reports whether the tile has enough ink to hold a lattice, spread more widely than one rule or line of text is.
func loadTile(values []float32, ridge, mean *image.Gray, tile image.Rectangle) bool {
	const block = 8
	clear(values)
	inked := 0
	var blocks [tileSide / block]uint // a bit for each inked block of a row
	for y := range tile.Dy() {
		from := ridge.PixOffset(tile.Min.X, tile.Min.Y+y)
		means, row := mean.Pix[from:][:tile.Dx()], values[y*paddedSide:][:tile.Dx()]
		for x, depth := range ridge.Pix[from:][:tile.Dx()] {
			value := int32(depth) - int32(means[x])
			row[x] = float32(value)
			if value > 20 {
				inked++
				blocks[y/block] |= 1 << (x / block)
			}
		}
	}
	wide := slices.DeleteFunc(blocks[:], func(row uint) bool { return bits.OnesCount(row) < 3 })
	return inked > 24 && len(wide) >= 3
}

type correlation []float32

func (c correlation) at(x, y int) float64 {
	return float64(c[(y+paddedSide)%paddedSide*paddedSide+(x+paddedSide)%paddedSide] / c[0])
}

// near returns the highest value within a pixel of a lag.
func (c correlation) near(lag vec) float64 {
	x, y := int(math.Round(real(lag))), int(math.Round(imag(lag)))
	return max(c.at(x, y), c.at(x-1, y), c.at(x+1, y), c.at(x, y-1), c.at(x, y+1))
}

// peaks returns the strongest lags of half the plane, to a fraction of a pixel.
func (c correlation) peaks() []vec {
	var lags []vec
	for y := 0; y <= mostPitch; y++ {
		for x := -mostPitch; x <= mostPitch; x++ {
			here := c.at(x, y)
			if d := x*x + y*y; here < 0.1 || d < leastPitch*leastPitch || d > mostPitch*mostPitch || y == 0 && x < 0 {
				continue
			}
			left, right, up, down := c.at(x-1, y), c.at(x+1, y), c.at(x, y-1), c.at(x, y+1)
			if here > max(left, up) && here >= max(right, down) {
				lags = append(lags, complex(float64(x)+vertex(left, here, right), float64(y)+vertex(up, here, down)))
			}
		}
	}
	slices.SortStableFunc(lags, func(a, b vec) int { return cmp.Compare(c.near(b), c.near(a)) })
	return lags[:min(len(lags), 14)]
}

// vertex returns where the parabola through three evenly spaced values peaks, from the middle one.
func vertex(before, here, after float64) float64 {
	if curve := 2*here - before - after; curve > 0 {
		return (after - before) / (2 * curve)
	}
	return 0
}

// seeds returns the likeliest pairs of steps that make roughly square cells.
func (c correlation) seeds(tile image.Rectangle) []seed {
	lags := c.peaks()
	centre := centreOf(tile)
	var seeds []seed
	for i, a := range lags {
		for _, b := range lags[:i] {
			f := upright(frame{centre, a, b})
			ratio := cmplx.Abs(a) / cmplx.Abs(b)
			if ratio < 0.7 || ratio > 1/0.7 || cross(f.u, f.v) < 0.92*cmplx.Abs(a)*cmplx.Abs(b) {
				continue
			}
			// The diagonals tell a lattice from dashes, which repeat along one line only.
			if score := min(c.near(a), c.near(b), 1.3*c.near(a+b), 1.3*c.near(a-b)); score > 0.13 {
				seeds = append(seeds, seed{f, tile, score / math.Pow(f.pitch()/leastPitch, 0.3)})
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.score, a.score) })
	return seeds[:min(len(seeds), 2)]
}

// upright renames the steps so that u points most nearly right and v down.
func upright(f frame) frame {
	if math.Abs(real(f.u))/cmplx.Abs(f.u) < math.Abs(real(f.v))/cmplx.Abs(f.v) {
		f.u, f.v = f.v, f.u
	}
	if real(f.u) < 0 {
		f.u = -f.u
	}
	if cross(f.u, f.v) < 0 {
		f.v = -f.v
	}
	return f
}

// phases folds the tile's cells onto one, and returns the frame moved to where lines cross and to where a dot is.
func (s seed) phases(ridge *image.Gray) (crossing, dot frame) {
	const bins = 16
	var sum, count [bins][bins]float64
	colStep, rowStep := s.locate(s.at + 1)
	for y := s.tile.Min.Y; y < s.tile.Max.Y; y++ {
		cols, rows := s.locate(complex(float64(s.tile.Min.X)+0.5, float64(y)+0.5))
		for _, value := range ridge.Pix[y*ridge.Stride:][s.tile.Min.X:s.tile.Max.X] {
			c, r := int((cols+64)*bins+0.5)&(bins-1), int((rows+64)*bins+0.5)&(bins-1)
			sum[r][c] += float64(value)
			count[r][c]++
			cols, rows = cols+colStep, rows+rowStep
		}
	}
	var mean [bins][bins]float64
	for r := range bins {
		for c := range bins {
			up, left := (r-1)&(bins-1), (c-1)&(bins-1)
			mean[r][c] = (sum[r][c] + sum[up][c] + sum[r][left] + sum[up][left]) / max(count[r][c]+count[up][c]+count[r][left]+count[up][left], 1)
		}
	}
	at := func(r, c int) float64 { return mean[r&(bins-1)][c&(bins-1)] }
	var rowLines, colLines [bins]float64
	bestDot := math.Inf(-1)
	for r := range bins {
		for c := range bins {
			down, across := at(r, c)-max(at(r-3, c), at(r+3, c)), at(r, c)-max(at(r, c-3), at(r, c+3))
			rowLines[r] += down
			colLines[c] += across
			if min(down, across) > bestDot {
				bestDot, dot = min(down, across), frame{s.point((float64(c)-0.5)/bins, (float64(r)-0.5)/bins), s.u, s.v}
			}
		}
	}
	return frame{s.point((float64(argmax(colLines[:]))-0.5)/bins, (float64(argmax(rowLines[:]))-0.5)/bins), s.u, s.v}, dot
}

func argmax(values []float64) int { return slices.Index(values, slices.Max(values)) }
