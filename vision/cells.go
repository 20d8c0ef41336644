package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

const (
	speckSpan = pitch * 5 / 32 // nothing smaller is a mark on its own
	overhang  = pitch / 4      // how far a clue may reach out of its cell
)

// readCell describes the ink that is left in a cell.
func (s *sheet) readCell(c puzzle.Cell) {
	cell, box := s.board.At(c), boxOf(c)
	peak := histogramOf(s.ink, box.Inset(pitch/10)).quantile(0.992)
	noise := s.noise
	switch cell.Shade {
	case puzzle.Black: // Its ink is measured against paper, so its grain is small.
		noise /= 2.5
	case puzzle.Grey: // Halftone and hatching are grain of their own.
		noise = max(noise, 14+3*histogramOf(s.ink, box.Inset(pitch/8)).quantile(0.55))
	}
	if peak < max(1.6*noise, 0.24*s.level*min(noise/s.noise+0.2, 1)) {
		cell.Dot = s.hasDot(c)
		return
	}
	parts, specks := s.partsOf(c, uint8(max(0.4*peak, noise)))
	isStray := func(specks []blob) bool {
		return len(specks) > 8 && cell.Shade == puzzle.White && merge(specks...).level(s.ink, 0.9) > 0.55*s.level
	}
	if len(parts) == 0 {
		cell.Dot, cell.Stray = s.hasDot(c), isStray(specks)
		return
	}
	if !cell.On {
		parts = withoutPointer(parts, c, s.board)
	}
	body := merge(parts...)
	// Specks inside a glyph are its broken strokes, and one below it may be a question mark's dot.
	near := body.box.Inset(-1)
	near.Max.Y += body.box.Dy() / 2
	whole := body
	for _, speck := range specks {
		if speck.box.Overlaps(near) && speck.centre().X >= near.Min.X && speck.centre().X <= near.Max.X {
			whole = merge(whole, speck)
		}
	}
	ink := &mark.Ink{
		Centre: puzzle.Point{X: float64(whole.centre().X-box.Min.X) / pitch, Y: float64(whole.centre().Y-box.Min.Y) / pitch},
		Width:  float64(whole.box.Dx()) / pitch, Height: float64(whole.box.Dy()) / pitch,
		Junk: 1,
	}
	if cell.Shade != puzzle.Black && cell.Plate == nil {
		s.contrast[ink] = whole.level(s.ink, 0.9) / s.level
		ink.Faint = s.contrast[ink] < 0.38
	}
	cell.Ink, cell.Stray = ink, isStray(specks)
	for _, d := range puzzle.Directions() {
		ink.Overdrawn = ink.Overdrawn || s.board.Edge(c, d).Arrow != 0 && ink.Height > 0.3
	}
	// A solid block is no character. A blurred 0 is as full, but not so even.
	if block := !cell.On && min(body.box.Dx(), body.box.Dy()) > pitch/3 && body.fill() > 0.75 && body.level(s.ink, 0.4) > 0.8*peak; !block {
		s.tokens = append(s.tokens, token{picture: whole.token(s.ink), whole: ink})
	}
	ink.Dash = 2*body.box.Dx() > 5*body.box.Dy() && body.box.Dy() < pitch/4 && body.fill() > 0.5
	if cell.On {
		s.readFigures(ink, parts, box)
		s.readPointer(ink, func(share float64) []blob {
			parts, _ := s.partsOf(c, uint8(max(share*peak, noise)))
			return parts
		})
	}
}

// partsOf returns the blobs that belong to a cell, without what is left of lines and lattice dots.
func (s *sheet) partsOf(c puzzle.Cell, level uint8) (parts, specks []blob) {
	box := boxOf(c)
	window := box.Inset(-overhang)
	for _, b := range blobsOf(s.ink, window, level) {
		if b.box.Dx() > pitch*7/8 && !b.box.In(box) || b.box.Dy() > pitch && !b.box.In(box) || !b.box.In(window.Inset(1)) {
			// It has run into its neighbour; or, outside the board, it may be the tip of an answer-key arrow.
			if b = b.within(box); !s.board.At(c).On && !b.box.Overlaps(box.Inset(pitch*3/8)) {
				continue
			}
		}
		inner := box.Inset(pitch / 7)
		switch {
		case len(b.pixels) < 3 || !b.centre().In(box):
		case !b.box.Overlaps(inner), isSliver(b, box):
		case b.span() < pitch*3/8 && nearCorner(b.centre(), box):
		case b.span() < speckSpan || len(b.pixels) < 16, isLargeSpeck(b, box):
			specks = append(specks, b)
		default:
			parts = append(parts, b)
		}
	}
	return parts, specks
}

// isSliver reports whether a blob is what erasing has left of a line: long, thin and along a side of the cell.
func isSliver(b blob, cell image.Rectangle) bool {
	off := b.centre().Sub(cell.Min)
	along := func(length, width, off int) bool {
		fromSide := min(off, pitch-off)
		// One that is longer than any glyph may be a line that the mesh has missed.
		return width < 7 && length > 3*width && fromSide < pitch/7 ||
			length > pitch*3/4 && width < pitch/4 && len(b.pixels) < 7*length && fromSide < pitch/5
	}
	return along(b.box.Dy(), b.box.Dx(), off.X) || along(b.box.Dx(), b.box.Dy(), off.Y)
}

// isLargeSpeck reports whether a blob is a round speck, or what erasing a line has left of one.
func isLargeSpeck(b blob, cell image.Rectangle) bool {
	off := b.centre().Sub(cell.Min)
	if b.span() > pitch/4 || max(off.X, off.Y) <= pitch*5/16 { // A small clue at the top left blurs into one.
		return false
	}
	cut := func(width, off int) bool { return width <= pitch/7 && min(off, pitch-off) <= pitch*5/32 }
	round := b.span() < pitch/4 && b.fill() > 0.65 && b.span() < min(b.box.Dx(), b.box.Dy())+3
	return round || b.fill() > 0.6 && (cut(b.box.Dx(), off.X) || cut(b.box.Dy(), off.Y))
}

func nearCorner(p image.Point, box image.Rectangle) bool {
	return min(p.X-box.Min.X, box.Max.X-p.X) < pitch/8 && min(p.Y-box.Min.Y, box.Max.Y-p.Y) < pitch/8
}

func (s *sheet) hasDot(c puzzle.Cell) bool {
	middle := image.Rectangle{middleOf(c), middleOf(c)}
	return histogramOf(s.ink, middle.Inset(-4)).quantile(0.95) > max(s.noise, 2*histogramOf(s.ink, middle.Inset(-10)).quantile(0.7))
}

// withoutPointer drops the little triangle that some publishers put between an outside clue and the board.
func withoutPointer(parts []blob, c puzzle.Cell, board *mark.Board) []blob {
	for _, d := range puzzle.Directions() {
		if board.At(c.Step(d)).On && len(parts) > 1 {
			beside := boxOf(c.Step(d)).Inset(-pitch / 4)
			tallest := slices.MaxFunc(parts, func(a, b blob) int { return a.box.Dy() - b.box.Dy() }).box.Dy()
			parts = slices.DeleteFunc(parts, func(b blob) bool { return b.centre().In(beside) && 10*b.box.Dy() < 7*tallest && b.span() < pitch*2/5 })
		}
	}
	return parts
}

// readStarCount looks above and below the board for a solid star with a number before it.
func (s *sheet) readStarCount() {
	width := s.ink.Rect.Dx()
	for _, y := range []int{0, (s.board.Rows + mark.Margin) * pitch} {
		blobs := blobsOf(s.ink, image.Rect(0, y, width, y+mark.Margin*pitch), uint8(0.5*s.level))
		for _, star := range blobs {
			if !isStar(star) {
				continue
			}
			size := star.span()
			before := image.Rect(star.box.Min.X-size*5/4, star.box.Min.Y, star.box.Min.X, star.box.Max.Y)
			var digit blob
			for _, b := range blobs {
				if b.centre().In(before) && 2*b.box.Dy() > size && b.box.Min.X > digit.box.Min.X {
					digit = b
				}
			}
			if len(digit.pixels) > 0 {
				s.tokens = append(s.tokens, token{picture: digit.token(s.ink), number: &s.board.StarCount})
				merge(star, digit).erase(s.ink, 2)
				return
			}
		}
	}
}

// isStar knows a five-pointed star by its rows: a point, the arms, a waist, and two feet.
func isStar(b blob) bool {
	width, height := b.box.Dx(), b.box.Dy()
	if height < pitch/5 || 10*width < 9*height || 10*width > 12*height || b.fill() < 0.3 || b.fill() > 0.58 {
		return false
	}
	left, right := b.extents(false)
	_, bottom := b.extents(true)
	across := func(share float64) float64 {
		y := int(share * float64(height))
		return float64(right[y]-left[y]+1) / float64(width)
	}
	return across(0.12) < 0.3 && max(across(0.36), across(0.42)) > 0.8 && across(0.66) < 0.72 && across(0.66) > 0.35 &&
		10*bottom[width/2] < 9*height && b.within(b.box.Inset(height*3/8)).fill() > 0.9
}
