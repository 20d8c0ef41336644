package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// readPlates finds filled circles, squares and ship ends, and leaves what is written on them as ordinary ink.
func (s *sheet) readPlates() {
	for c, cell := range s.board.All() {
		if cell.Shade == puzzle.Black {
			s.readBrimmingPlate(c)
		}
		if cell.Plate != nil || cell.Shade == puzzle.Black {
			continue
		}
		box := boxOf(c)
		// Even a small plate with a digit on it fills most of the middle.
		tone := histogramOf(s.ink, box.Inset(pitch*5/16)).quantile(0.55)
		if wide := histogramOf(s.ink, box.Inset(pitch*3/16)).quantile(0.6); wide > s.noise+6 {
			tone = wide
		}
		if tone = max(tone, histogramOf(s.ink, box.Inset(pitch/8)).quantile(0.6)); tone < s.noise+6 {
			continue
		}
		blobs := blobsOf(s.ink, box, uint8(0.55*tone))
		if len(blobs) == 0 {
			continue
		}
		b := slices.MaxFunc(blobs, func(a, b blob) int { return len(a.pixels) - len(b.pixels) })
		if b.span() > pitch*5/8 { // A wide number may cut a disc in pieces.
			b = merge(slices.DeleteFunc(blobs, func(piece blob) bool { return !piece.box.Overlaps(box.Inset(pitch / 6)) })...)
		}
		whole := b.solid()
		if cell.Plate = plateOf(b, whole, box); cell.Plate == nil {
			continue
		}
		if tone = b.level(s.ink, 0.5); tone < 0.68*max(s.level, 170) {
			cell.Plate.Tone = puzzle.Grey
		}
		black := cell.Plate.Tone == puzzle.Black
		if !black && s.fadesOut(whole, tone) {
			cell.Plate = nil
			continue
		}
		if !black && cell.Plate.Kind != puzzle.Circle && cell.Plate.Size > 0.8 && (cell.Plate.Kind == puzzle.Square || tone < 0.45*s.level) {
			cell.Shade, cell.Plate = puzzle.Grey, nil // It is shading that stops short of the lines.
		}
		s.liftFromPlate(whole, tone, black)
	}
}

// readBrimmingPlate finds a ship end so large that its cell has passed for black, with two light corners.
func (s *sheet) readBrimmingPlate(c puzzle.Cell) {
	box := boxOf(c)
	lit := func(x, y int) bool {
		patch := image.Rect(5, 5, 10, 10).Add(box.Min).Add(image.Pt(x, y).Mul(pitch - 15).Div(2))
		return histogramOf(s.ink, patch).quantile(0.5) > 0.35*s.level
	}
	corners := [4]bool{lit(0, 0), lit(2, 0), lit(2, 2), lit(0, 2)}
	for _, d := range puzzle.Directions() {
		if corners[d] && corners[d.Turn(1)] && !corners[d.Turn(2)] && !corners[d.Turn(3)] && histogramOf(s.ink, box.Inset(pitch/4)).quantile(0.9) < 0.3*s.level {
			cell := s.board.At(c)
			cell.Shade, cell.Plate = puzzle.White, &mark.Plate{Kind: puzzle.ShipEnd, Size: 1, Direction: d}
			fill(s.ink, box, 0)
		}
	}
}

// fadesOut tells a stain or a shadow from print, which is even right up to its edge.
func (s *sheet) fadesOut(plate blob, tone float64) bool {
	// A small one has no room for a digit, so if it has a dark core it is a blurred digit itself.
	return plate.level(s.ink, 0.25) < 0.8*tone || plate.span() < pitch*5/8 && plate.level(s.ink, 0.9) > 1.25*tone
}

// plateOf names a blob's shape by which corners of its box it fills.
func plateOf(b, whole blob, cell image.Rectangle) *mark.Plate {
	width, height := float64(b.box.Dx()), float64(b.box.Dy())
	inked := float64(len(b.pixels)) / float64(len(whole.pixels))
	off := b.centre().Sub(cell.Min.Add(cell.Max).Div(2))
	// A blurred 8 or 0 is nearly as full, but smaller and never as wide as it is tall.
	if small := min(width, height) < 0.62*pitch; min(width, height) < 0.27*pitch || whole.fill() < 0.7 || max(off.X, -off.X, off.Y, -off.Y) > pitch/7 ||
		min(width, height) < 0.76*max(width, height) || inked < 0.55 || small && (inked < 0.93 || width < 0.87*height) {
		return nil
	}
	var square [4]bool
	corner := image.Rect(0, 0, int(0.2*width+0.5), int(0.2*height+0.5))
	count := 0
	for i, at := range [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		patch := corner.Add(b.box.Min).Add(image.Pt(at.X*(b.box.Dx()-corner.Dx()), at.Y*(b.box.Dy()-corner.Dy())))
		if square[i] = float64(len(whole.within(patch).pixels)) > 0.52*float64(corner.Dx()*corner.Dy()); square[i] {
			count++
		}
	}
	plate := &mark.Plate{Kind: puzzle.Circle, Size: max(width, height) / pitch}
	switch {
	case count == 0:
		return plate
	case whole.fill() < 0.8 || count == 4 && whole.fill() < 0.9: // a bold M or D
		return nil
	case count == 4:
		plate.Kind = puzzle.Square
		return plate
	}
	for _, d := range puzzle.Directions() {
		if count == 2 && !square[d] && !square[d.Turn(1)] {
			plate.Kind, plate.Direction = puzzle.ShipEnd, d
			return plate
		}
	}
	return nil
}

// liftFromPlate erases a plate, but keeps the light ink on a black one and the dark ink on a grey one.
func (s *sheet) liftFromPlate(plate blob, tone float64, black bool) {
	const rim = 3
	box := plate.box.Inset(-rim)
	outside := cv.New(box.Dx(), box.Dy())
	fill(outside, outside.Rect, 255)
	for _, p := range plate.pixels {
		outside.Pix[outside.PixOffset(p.X-box.Min.X, p.Y-box.Min.Y)] = 0
	}
	outside = cv.Dilate(outside, 2*rim-1, 2*rim-1)
	before := cv.Crop(s.ink, box, 0)
	plate.erase(s.ink, rim)
	for _, p := range plate.pixels {
		if at := p.Sub(box.Min); valueAt(outside, at) == 0 {
			ink := (valueAt(before, at) - tone) * 255 / (256 - tone)
			if black {
				ink = tone - valueAt(before, at)
			}
			s.ink.Pix[s.ink.PixOffset(p.X, p.Y)] = uint8(max(ink, 0))
		}
	}
}
