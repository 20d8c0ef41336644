// Package vision finds the boards on a page and describes what is printed on them. It knows no genre.
package vision

import (
	"cmp"
	"context"
	"image"
	"slices"
	"sync"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/lattice"
	"github.com/gridlens/gridlens/vision/ocr"
)

// Reader reads pages. It is slow to start, and serves one goroutine at a time.
type Reader struct {
	ocr *ocr.Reader
}

// NewReader starts a reader. It fails if Tesseract's English data is not installed.
func NewReader() (*Reader, error) {
	text, err := ocr.New()
	if err != nil {
		return nil, err
	}
	return &Reader{text}, nil
}

// Close frees the reader.
func (r *Reader) Close() { r.ocr.Close() }

// canvas is a page made ready for reading: grey, with dark ink, at every scale.
type canvas struct {
	colour  *image.RGBA
	pyramid []cv.Level
}

// Boards returns the boards of a page in reading order. If show is not nil, it gets a picture of each stage.
func (r *Reader) Boards(ctx context.Context, page source.Page, show func(stage string, picture image.Image)) ([]*mark.Board, error) {
	c, lattices := findLattices(ctx, page.Image)
	sheets := make([]*sheet, len(lattices))
	for i, l := range lattices {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		sheets[i] = newSheet(c, l)
	}
	around := sync.OnceValue(func() *layout { return newLayout(r.ocr, page, c, boardsOf(sheets)) })
	for i, quarters := range turnsOf(sheets, func() ([4]float64, int) { return around().turnEvidence() }) {
		for range quarters {
			lattices[i] = lattices[i].Turned()
		}
		if quarters > 0 {
			sheets[i] = newSheet(c, lattices[i])
			around = func() *layout { return newLayout(r.ocr, page, c, boardsOf(sheets)) }
		}
		r.readTokens(sheets[i])
		sheets[i].markSmudges()
	}
	boards := boardsOf(sheets)
	if len(boards) > 0 {
		around().arrange(boards)
	}
	if show != nil {
		slices.SortFunc(sheets, func(a, b *sheet) int {
			return cmp.Compare(slices.Index(boards, a.board), slices.Index(boards, b.board))
		})
		showStages(show, page.Image, sheets)
	}
	return boards, ctx.Err()
}

func boardsOf(sheets []*sheet) []*mark.Board {
	boards := make([]*mark.Board, len(sheets))
	for i, s := range sheets {
		boards[i] = s.board
	}
	return withoutTiles(boards)
}

// findLattices looks for dark ink on light paper and for the reverse, the likelier first.
func findLattices(ctx context.Context, picture *image.RGBA) (*canvas, []lattice.Lattice) {
	c := &canvas{colour: picture, pyramid: cv.Pyramid(greyOf(picture), 40)}
	if hasLightInk(c.pyramid) {
		inverse := &canvas{colour: picture, pyramid: cv.Pyramid(inverted(c.pyramid[0].Image), 40)}
		if found := lattice.Find(ctx, inverse.pyramid); len(found) > 0 {
			return inverse, found
		}
	}
	return c, lattice.Find(ctx, c.pyramid)
}

func (r *Reader) readTokens(s *sheet) {
	pictures := make([]*image.Gray, len(s.tokens))
	for i, t := range s.tokens {
		pictures[i] = t.picture
	}
	for i, reading := range r.ocr.Read(pictures) {
		if t := s.tokens[i]; t.whole != nil {
			t.whole.Number, t.whole.Letter, t.whole.Junk = reading.Number, reading.Letter, reading.Junk
		} else {
			*t.number = reading.Number
		}
	}
}
