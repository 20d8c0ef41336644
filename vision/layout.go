package vision

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"
	"sync"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/ocr"
)

// layout is a page turned the way of its largest board, where text and side material are sought.
type layout struct {
	ocr    *ocr.Reader
	page   source.Page
	turn   complex128 // with shift, from the page's pixels to the layout's
	shift  complex128
	boxes  map[*mark.Board]image.Rectangle
	ink    func() *image.Gray // darkness
	blobs  func() []blob      // outside the boards
	lines  func() []*textLine // from the top
	before func() []*textLine // those of the page before
	boards []*mark.Board
	canvas *canvas
	belied bool // the print has contradicted the text layer
}

// layoutSide is the longest side of a layout, in pixels: enough to read a heading on a whole page.
const layoutSide = 2400

func newLayout(text *ocr.Reader, page source.Page, c *canvas, boards []*mark.Board) *layout {
	l := &layout{ocr: text, page: page, boxes: map[*mark.Board]image.Rectangle{}, boards: boards, canvas: c}
	var across complex128
	for _, b := range boards {
		corners := b.Mesh.Corners()
		if top := complex(corners[1].X-corners[0].X, corners[1].Y-corners[0].Y); cmplx.Abs(top) > cmplx.Abs(across) {
			across = top
		}
	}
	angle := cmplx.Phase(across)
	if math.Abs(angle) < 0.036 { // A scan's skew does not trouble a line of text.
		angle = 0
	}
	scale := layoutSide / float64(max(page.Image.Rect.Dx(), page.Image.Rect.Dy()))
	if scale > 0.75 {
		scale = 1
	}
	l.turn = cmplx.Rect(scale, -angle)
	whole := l.boxOf(page.Image.Rect)
	l.shift = complex(float64(-whole.Min.X), float64(-whole.Min.Y))
	for _, b := range boards {
		corners := b.Mesh.Corners()
		l.boxes[b] = l.around(corners[:]...)
	}
	l.ink = sync.OnceValue(func() *image.Gray { return l.darkness(whole.Dx(), whole.Dy()) })
	l.blobs = sync.OnceValue(func() []blob {
		ink := cv.Crop(l.ink(), l.ink().Rect, 0)
		for b := range l.boxes {
			for c, cell := range b.All() {
				if cell.On {
					fill(ink, l.around(b.Mesh.Place(c.Corner()), b.Mesh.Place(c.Add(1, 1).Corner())).Inset(-3), 0)
				}
			}
			for _, box := range l.listedClues(b) {
				fill(ink, box.Inset(-3), 0)
			}
		}
		blobs := blobsOf(ink, ink.Rect, 60)
		if liftBanners(blobs, ink, l.ink()) {
			return blobsOf(ink, ink.Rect, 60)
		}
		return blobs
	})
	l.lines = sync.OnceValue(func() []*textLine { return linkParagraphs(l.findLines()) })
	l.before = sync.OnceValue(func() []*textLine {
		lines := linkParagraphs(chain(slices.Clone(page.Before), true))
		for _, t := range lines {
			t.known = true
		}
		return lines
	})
	return l
}

// listedClues returns the boxes of a board's clues if they run on beyond its margin, where they would pass for lines of text.
func (l *layout) listedClues(b *mark.Board) (boxes []image.Rectangle) {
	spots := b.Scenes[0].Spots
	if !slices.ContainsFunc(spots, func(s scene.Spot) bool { return min(s.Centre.X, s.Centre.Y) < -scene.Margin }) {
		return nil
	}
	for _, s := range spots {
		if s.Kind.Of(scene.Clue) > 0.5 && s.Text.Best() < "A" {
			boxes = append(boxes, l.around(b.Mesh.Place(s.Centre.Add(-s.Width/2, -s.Height/2)), b.Mesh.Place(s.Centre.Add(s.Width/2, s.Height/2))))
		}
	}
	return boxes
}

// around returns the layout's box around points of the page.
func (l *layout) around(points ...puzzle.Point) image.Rectangle {
	var box image.Rectangle
	for _, p := range points {
		at := complex(p.X, p.Y)*l.turn + l.shift
		x, y := int(math.Floor(real(at))), int(math.Floor(imag(at)))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	return box
}

func (l *layout) boxOf(r image.Rectangle) image.Rectangle {
	x0, y0, x1, y1 := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X-1), float64(r.Max.Y-1)
	return l.around(puzzle.Point{X: x0, Y: y0}, puzzle.Point{X: x1, Y: y0}, puzzle.Point{X: x1, Y: y1}, puzzle.Point{X: x0, Y: y1})
}

func (l *layout) darkness(width, height int) *image.Gray {
	level := cv.Coarsest(l.canvas.levels(), cmplx.Abs(l.turn))
	seen := level.Image
	small := cv.Coarsest(l.canvas.levels(), level.Scale/4)
	size := max(cv.Size(small.Image))/20 + 3
	ink := cv.Resize(cv.Mean(cv.Close(small.Image, size, size), 3), seen.Rect.Dx(), seen.Rect.Dy())
	darkness := darknessOn()
	for i, paper := range ink.Pix {
		ink.Pix[i] = darkness[paper][seen.Pix[i]]
	}
	if l.turn != 1 {
		back := complex(level.Scale, 0) / l.turn
		return cv.Remap(ink, width, height, func(x, y int) (float64, float64) {
			p := (complex(float64(x)+0.5, float64(y)+0.5) - l.shift) * back
			return real(p), imag(p)
		})
	}
	return ink
}

// darknessOn holds the darkness of each grey on each paper.
var darknessOn = sync.OnceValue(func() *[256][256]uint8 {
	var table [256][256]uint8
	for paper := range table {
		for grey := range paper {
			table[paper][grey] = uint8(255 - (grey+8)*255/(paper+8))
		}
	}
	return &table
})

// arranged returns the boards in reading order, and lets each find its heading and side material.
func (l *layout) arranged() []*mark.Board {
	boards := slices.Clone(l.boards)
	slices.SortFunc(boards, func(a, b *mark.Board) int { return cmp.Compare(l.boxes[a].Min.Y, l.boxes[b].Min.Y) })
	for rest := boards; len(rest) > 0; {
		first, n := l.boxes[rest[0]], 1
		for n < len(rest) && l.boxes[rest[n]].Min.Y < (first.Min.Y+first.Max.Y)/2 {
			n++
		}
		slices.SortFunc(rest[:n], func(a, b *mark.Board) int { return cmp.Compare(l.boxes[a].Min.X, l.boxes[b].Min.X) })
		rest = rest[n:]
	}
	for _, b := range boards {
		b.Captions = func(yield func(mark.Caption) bool) { l.captions(b, yield) }
		b.Text = sync.OnceValue(func() mark.Text { return l.textOf(b) })
		b.SolvedCopy = slices.ContainsFunc(boards, func(other *mark.Board) bool { return other != b && b.Scenes[0].Completes(other.Scenes[0]) })
		b.Beside = l.besideOf(b)
	}
	return boards
}

// gap returns how far apart two boxes are, across and down.
func gap(a, b image.Rectangle) (across, down int) {
	return max(a.Min.X-b.Max.X, b.Min.X-a.Max.X, 0), max(a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y, 0)
}
