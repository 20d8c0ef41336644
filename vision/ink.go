package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// separateInk divides out each cell's background.
func (s *sheet) separateInk(all map[puzzle.Cell]tones) {
	s.ink = cv.New(cv.Size(s.flat))
	plain := !s.hasGreyShapes(all)
	for c, cell := range s.board.All() {
		t, box := all[c], boxOf(c)
		paper := 0.0
		if cell.Shade == puzzle.Black {
			paper = s.paperNear(c, all, 2*t[0])
		}
		if plain && cell.Shade != puzzle.Black && t.isSteep() && !s.holdsShape(box, t) {
			s.separateStrokes(box, t)
			continue
		}
		for y := range pitch {
			down := cornerShares[y]
			left, right := t[0]+down*(t[3]-t[0]), t[1]+down*(t[2]-t[1])
			at := s.flat.PixOffset(box.Min.X, box.Min.Y+y)
			ink := s.ink.Pix[at:][:pitch]
			for x, value := range s.flat.Pix[at:][:pitch] {
				background := left + cornerShares[x]*(right-left)
				darkness := 1 - (float64(value)+4)/background
				if paper > 0 {
					darkness = (float64(value) + 4 - background) / paper
				}
				if value != cv.Unseen {
					ink[x] = uint8(min(max(int32(255*darkness), 0), 255))
				}
			}
		}
	}
}

// steepLight is the ratio of a cell's tones from which they do not tell the light between them.
const steepLight = 1.25

func (t tones) isSteep() bool { return slices.Max(t[:]) > steepLight*slices.Min(t[:]) }

// hasGreyShapes reports whether several evenly lit cells are grey in the middle.
func (s *sheet) hasGreyShapes(all map[puzzle.Cell]tones) bool {
	count := 0
	for c, t := range all {
		if s.board.At(c).On && !t.isSteep() {
			if middle := (histogramOf(s.flat, boxOf(c).Inset(pitch/4)).quantile(0.85) + 4) / slices.Min(t[:]); middle < palestGrey && middle > palestBlack {
				count++
			}
		}
	}
	return count >= 3
}

// holdsShape reports whether the middle of a cell is darker than its corners, and that does not go on into the next cells as a shadow would.
func (s *sheet) holdsShape(box image.Rectangle, t tones) bool {
	light := func(way image.Point) float64 {
		return histogramOf(s.flat, box.Inset(pitch*3/8).Add(way.Mul(pitch*3/4))).quantile(0.8) + 4
	}
	middle := light(image.Point{})
	return middle < 0.85*slices.Min(t[:]) && !slices.ContainsFunc([]image.Point{{1, 0}, {0, 1}}, func(way image.Point) bool {
		return max(light(way), light(way.Mul(-1))) < 1.15*middle
	})
}

// separateStrokes takes all that is broader than a stroke for light, unless it is too dark for that.
func (s *sheet) separateStrokes(box image.Rectangle, t tones) {
	const broad = pitch / 4
	around := box.Inset(-broad)
	lights := cv.Close(cv.Mean(cv.Crop(s.flat, around, cv.Unseen), 3), broad, broad)
	dimmest := slices.Min(t[:])
	for p := range pixelsOf(box) {
		light := valueAt(lights, p.Sub(around.Min)) + 4
		if light < 0.55*dimmest {
			light = dimmest
		}
		if value := valueAt(s.flat, p); value != cv.Unseen {
			s.ink.Pix[s.ink.PixOffset(p.X, p.Y)] = uint8(255 * max(1-(value+4)/light, 0))
		}
	}
}

// cornerShares holds how far each pixel lies from one corner's tone patch to the other's.
var cornerShares = func() (shares [pitch]float64) {
	for at := range shares {
		shares[at] = float64(min(max(2*at-toneFrom-toneTo, 0), 2*(pitch-toneFrom-toneTo))) / (2 * (pitch - toneFrom - toneTo))
	}
	return shares
}()
