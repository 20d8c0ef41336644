package survey

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// A glyph is traced in a window of its cell and a rim, in pixels of the fine board.
const (
	rim    = 10
	window = finePitch + 2*rim
)

// trace is the strokes of one glyph, apart from the lines of the board.
type trace struct {
	box       network.Box // on the fine board
	depth     float64     // the share of the ground's light that its strokes take
	area      float64     // in pixels
	thickness float64
	picture   *image.Gray // the window, with the strokes alone
	origin    image.Point // of the window
}

func quantile(values []float64, share float64) float64 {
	slices.Sort(values)
	return values[int(share*float64(len(values)-1))]
}

// traceOf follows the strokes that lie in a box, which the scene network draws too tight or too wide around handwriting.
func traceOf(fine *image.Gray, box network.Box) (t trace, ok bool) {
	const faintest, leastPixels = 0.3, 12
	t.origin = image.Pt(int(box.X/finePitch)*finePitch-rim, int(box.Y/finePitch)*finePitch-rim)
	dark, ground := darkness(fine, t.origin)
	inBox := func(c puzzle.Cell) bool {
		return math.Abs(float64(t.origin.X+c.Col)-box.X) < box.Width/2 && math.Abs(float64(t.origin.Y+c.Row)-box.Y) < box.Height/2
	}
	boxed := []float64{0}
	for c, d := range dark.All() {
		if inBox(c) {
			boxed = append(boxed, d)
		}
	}
	deepest := quantile(boxed, 0.95)
	t.depth, t.picture = deepest/(ground+1), cv.New(window, window)
	for i := range t.picture.Pix {
		t.picture.Pix[i] = 255
	}
	var bounds image.Rectangle
	outline := 0.0
	for _, patch := range dark.Areas(func(d float64) bool { return d > faintest*deepest }, nil) {
		inside := 0
		for _, c := range patch {
			if inBox(c) {
				inside++
			}
		}
		if inside < leastPixels || 4*inside < len(patch) {
			continue
		}
		for _, c := range patch {
			bounds = bounds.Union(image.Rect(c.Col, c.Row, c.Col+1, c.Row+1))
			share := min(dark.At(c)/deepest, 1)
			t.picture.Pix[c.Row*t.picture.Stride+c.Col] = uint8(255 - 200*share)
			t.area += share
			outline += math.Hypot(dark.At(c.Add(0, 1))-dark.At(c.Add(0, -1)), dark.At(c.Add(1, 0))-dark.At(c.Add(-1, 0))) / deepest / 2
		}
	}
	t.box, t.thickness = boxOf(bounds.Add(t.origin)), 2*t.area/(outline+1)
	framed := t.box.Height > 1.2*box.Height && t.box.Width > max(1.5*box.Width, 0.55*finePitch) // by a tile or a circle
	return t, t.box.Height > 0.7*box.Height && t.box.Height < 1.7*box.Height && !framed
}

// darkness returns how much darker than the ground each pixel of a window is, smoothed, and without the lines around the cell.
func darkness(fine *image.Gray, origin image.Point) (dark puzzle.Grid[float64], ground float64) {
	var middle []float64
	grey := puzzle.MapGrid(puzzle.NewGrid(window, window, false), func(c puzzle.Cell, _ bool) (mean float64) {
		for i := range 9 {
			mean += float64(fine.GrayAt(origin.X+c.Col+i%3-1, origin.Y+c.Row+i/3-1).Y) / 9
		}
		if min(c.Row, c.Col) > 1.5*rim && max(c.Row, c.Col) < window-1.5*rim && (c.Row+c.Col)%3 == 0 {
			middle = append(middle, mean)
		}
		return mean
	})
	ground = quantile(middle, 0.65)
	dark = puzzle.MapGrid(grey, func(_ puzzle.Cell, light float64) float64 { return max(ground-light, 0) })
	lines := puzzle.NewGrid(2, window, 0.0) // how dark each row and each column is for most of its length
	for i, lane := range dark.Lanes() {
		if at := i % window; at <= 2*rim || at >= window-2*rim-1 {
			lines.Set(puzzle.Cell{Row: i / window, Col: at}, quantile(dark.Pick(lane), 0.35))
		}
	}
	return puzzle.MapGrid(dark, func(c puzzle.Cell, d float64) float64 {
		line := 0.0
		for by := -1; by <= 1; by++ {
			line = max(line, lines.At(puzzle.Cell{Col: c.Row + by}), lines.At(puzzle.Cell{Row: 1, Col: c.Col + by}))
		}
		return max(d-1.6*line, 0)
	}), ground
}

// form is which way a glyph's edges face in each part of it.
type form []float64

func (t trace) form() form {
	const ways, rows, cols, step, spread = 8, 5, 5, 4, 1.6
	box := t.box
	box.X, box.Y, box.Width = box.X-float64(t.origin.X), box.Y-float64(t.origin.Y), box.Width+4
	crop := network.CropOf(t.picture, box).Picture()
	size := crop.Rect.Size()
	f := make(form, ways*rows*cols)
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		light := func(right, down int) float64 { return float64(crop.GrayAt(x+right, y+down).Y) }
		across, down := light(1, 0)-light(-1, 0), light(0, 1)-light(0, -1)
		if !image.Pt(x, y).In(crop.Rect.Inset(1)) || across == 0 && down == 0 {
			continue
		}
		way, between := math.Modf((math.Atan2(down, across)/(2*math.Pi) + 1) * ways)
		for part := range rows * cols {
			dx, dy := float64(x-size.X/2-step*(part%cols-cols/2)), float64(y-size.Y/2-step*(part/cols-rows/2))
			if away := (dx*dx + dy*dy) / (2 * spread * spread); away < 4 {
				weight := math.Hypot(across, down) * math.Exp(-away)
				f[part*ways+int(way)%ways] += weight * (1 - between)
				f[part*ways+(int(way)+1)%ways] += weight * between
			}
		}
	}
	for i := range f {
		f[i] = math.Sqrt(f[i])
	}
	return f.unit()
}

func (f form) dot(other form) (sum float64) {
	for i := range f {
		sum += f[i] * other[i]
	}
	return sum
}

func (f form) unit() form {
	length := math.Sqrt(f.dot(f)) + 1e-9
	for i := range f {
		f[i] /= length
	}
	return f
}
