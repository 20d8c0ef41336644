package vision

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// faintestStroke is the least darkness of a thin line of an ornament.
const faintestStroke = 40

// tracing is a copy of a sheet from which ornaments are rubbed out as they are found.
// Places on it are complex numbers, in pixels.
type tracing struct {
	*sheet
	dark    *image.Gray // darkness against the brightest part of each cell, since ornaments cover the corners that the ink is judged by
	paper   map[puzzle.Cell]float64
	covered map[image.Point]bool // where an ornament hides the board's lines
	cages   caging
}

// readOrnaments finds the marks that lie across cells, and takes them off the ink. The lines are measured but not yet erased.
func (s *sheet) readOrnaments(level cv.Level) {
	t := newTracing(s).steadied(level)
	before := slices.Clone(t.dark.Pix)
	t.readBands()
	t.measureTints()
	t.readGreySquares()
	t.readGreyDiscs()
	t.readMedals()
	t.readSlashes()
	t.readSigns()
	if !slices.Equal(before, t.dark.Pix) {
		t.cages = t.findCages()
	}
	t.readCages()
	t.mendLines()
	if slices.Equal(before, t.dark.Pix) {
		return
	}
	// Shades and lines were judged with the ornaments in the way, so they are judged again.
	printed := s.flat
	s.flat = cv.Crop(printed, printed.Rect, 0)
	for c, paper := range t.paper {
		for p := range pixelsOf(boxOf(c)) {
			if at := t.dark.PixOffset(p.X, p.Y); t.dark.Pix[at] != before[at] {
				s.flat.Pix[at] = max(uint8(paper*(1-float64(t.dark.Pix[at])/255)), cv.Unseen+1)
			}
		}
	}
	s.remeasure()
	s.flat = printed
}

func (s *sheet) remeasure() {
	for edge := range s.lines {
		*edge = mark.Edge{}
	}
	s.separateInk(s.readShades())
	s.readLines()
}

func newTracing(s *sheet) *tracing {
	t := &tracing{sheet: s, dark: cv.New(cv.Size(s.flat)), paper: map[puzzle.Cell]float64{}, covered: map[image.Point]bool{}}
	for c := range t.openCells {
		box := boxOf(c)
		paper := max(histogramOf(s.flat, box).quantile(0.9), 1)
		t.paper[c] = paper
		var darkness [256]uint8
		for value := range int(paper) {
			darkness[value] = uint8(255 * (1 - float64(value)/paper))
		}
		for y := box.Min.Y; y < box.Max.Y; y++ {
			at := s.flat.PixOffset(box.Min.X, y)
			for x, value := range s.flat.Pix[at : at+pitch] {
				t.dark.Pix[at+x] = darkness[value]
			}
		}
	}
	t.cages = t.findCages()
	return t
}

// isOpen reports whether a cell can bear an ornament.
func (t *tracing) isOpen(c puzzle.Cell) bool {
	cell := t.board.At(c)
	return cell.On && cell.Shade != puzzle.Black
}

func (t *tracing) openCells(yield func(puzzle.Cell) bool) {
	for c := range t.board.All() {
		if t.isOpen(c) && !yield(c) {
			return
		}
	}
}

func pixelsOf(box image.Rectangle) func(func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// spotOf returns the top left corner of a pixel, and pixelSpot its middle.
func spotOf(p image.Point) complex128    { return complex(float64(p.X), float64(p.Y)) }
func pixelSpot(p image.Point) complex128 { return spotOf(p) + 0.5 + 0.5i }

func scaled(z complex128, by float64) complex128 { return complex(real(z)*by, imag(z)*by) }

func boxAround(z complex128, reach float64) image.Rectangle {
	return image.Rect(int(real(z)-reach), int(imag(z)-reach), int(real(z)+reach)+1, int(imag(z)+reach)+1)
}

// distanceToStroke is how far a place lies from the straight line between two others.
func distanceToStroke(z, from, to complex128) float64 {
	share := min(max(real((z-from)/(to-from)), 0), 1)
	return cmplx.Abs(z - from - scaled(to-from, share))
}

func (t *tracing) at(z complex128) float64 { return cv.Sample(t.dark, real(z), imag(z)) }

func (t *tracing) set(p image.Point, darkness float64) {
	t.dark.Pix[t.dark.PixOffset(p.X, p.Y)] = uint8(max(darkness, 0))
}

// cover rubs out a pixel of an ornament that may lie over a line.
func (t *tracing) cover(p image.Point) {
	t.set(p, 0)
	t.covered[p] = true
}

// mendLines draws the covered stretches of lines like their other parts, so that a bold one stays bold.
func (t *tracing) mendLines() {
	if len(t.covered) == 0 {
		return
	}
	for l := range t.eachLine {
		for across := -7; across < 7 && l.inner; across++ {
			var seen []float64
			var hidden []image.Point
			for along := range pitch {
				if p := l.at(along, across); t.covered[p] {
					hidden = append(hidden, p)
				} else if along > 6 && along < pitch-7 {
					seen = append(seen, valueAt(t.dark, p))
				}
			}
			darkness := quantile(seen, 0.25)
			for _, p := range hidden {
				t.set(p, max(darkness, valueAt(t.dark, p)))
			}
		}
	}
}

// glyphsIn returns the blobs of ink in that part of a box which passes a test.
func (t *tracing) glyphsIn(box image.Rectangle, inside func(image.Point) bool) []blob {
	part := image.NewGray(box)
	for p := range pixelsOf(box) {
		if inside(p) {
			part.SetGray(p.X, p.Y, t.dark.GrayAt(p.X, p.Y))
		}
	}
	level := math.Max(0.5*histogramOf(part, box).quantile(0.995), faintestStroke)
	return slices.DeleteFunc(blobsOf(part, box, uint8(level)), func(b blob) bool { return len(b.pixels) < 4 })
}

// lift queues a glyph for reading, and rubs it out.
func (t *tracing) lift(b blob) *mark.Ink {
	ink := &mark.Ink{Width: float64(b.box.Dx()) / pitch, Height: float64(b.box.Dy()) / pitch, Junk: 1}
	t.tokens = append(t.tokens, token{picture: b.token(t.dark), whole: ink})
	b.erase(t.dark, 2)
	return ink
}
