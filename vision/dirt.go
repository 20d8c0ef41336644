package vision

import (
	"image"
	"math"
	"slices"
	"sync"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// darknessOver holds how dark each ink would be without each tint under it.
var darknessOver = sync.OnceValue(func() *[256][256]uint8 {
	var table [256][256]uint8
	for ink := range table {
		for tint := range ink {
			table[tint][ink] = uint8((ink - tint) * 255 / (255 - tint))
		}
	}
	return &table
})

// removeCreases takes off broad bands of shadow, which are longer and thicker than any stroke of a clue.
func (s *sheet) removeCreases() {
	const length, thickness = pitch * 3 / 4, pitch / 6
	across, down := cv.Open(s.ink, length, thickness), cv.Open(s.ink, thickness, length)
	darkness := darknessOver()
	for i, value := range s.ink.Pix {
		if band := max(across.Pix[i], down.Pix[i]); band < 150 {
			s.ink.Pix[i] = darkness[band][value]
		}
	}
}

// removeFolds takes off the sharp creases, which run straight through cells and on beyond the frame as no clue does.
func (s *sheet) removeFolds() {
	const length, waver = 2 * pitch, 5
	board, level := s.ink.Rect.Inset(mark.Margin*pitch), max(s.noise, 0.2*s.level)
	for _, way := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
		if !s.leavesFrame(way, level) {
			continue
		}
		spread, step := cv.Dilate(s.ruled, waver, waver), stepOf(way)
		for l := range s.eachLine {
			if l.side != way { // so that no fold joins the lines that run its way
				fill(spread, image.Rectangle{l.at(0, -pitch/5), l.at(pitch, pitch/5)}, 0)
			}
		}
		long := cv.Open(spread, length*step.X, length*step.Y)
		for _, fold := range blobsOf(long, long.Rect, uint8(level)) {
			if fold.within(board).span() < length || fold.box.In(board.Inset(-pitch/2)) || fold.level(long, 0.5) > 0.8*s.level {
				continue
			}
			for _, p := range fold.pixels {
				at := s.ink.PixOffset(p.X, p.Y)
				s.ink.Pix[at] = darknessOver()[long.Pix[at]][s.ink.Pix[at]]
			}
		}
	}
}

// leavesFrame reports whether some ink runs one way through the outline, from a cell inside it to half a cell beyond.
func (s *sheet) leavesFrame(way puzzle.Direction, level float64) bool {
	ink := func(l *line, along, across int) float64 { return valueAt(s.ruled, l.at(along, across)) }
	for l := range s.eachLine {
		first, second := s.board.At(l.cell).On, s.board.At(l.cell.Step(way)).On
		for along := pitch / 5; l.side == way && first != second && along < pitch*4/5; along += 2 {
			across, end := -pitch, pitch/2
			if second {
				across, end = -pitch/2, pitch
			}
			for across < end && max(ink(l, along-2, across), ink(l, along, across), ink(l, along+2, across)) >= level {
				across += pitch / 8
			}
			if across >= end {
				return true
			}
		}
	}
	return false
}

// markSmudges runs once the ink is read. What is no character, and is pale, tiny or out of place beside the board's clues, is dirt.
func (s *sheet) markSmudges() {
	var heights, middles, offsets []float64
	offset := func(ink *mark.Ink) float64 { return math.Hypot(ink.Centre.X-0.5, ink.Centre.Y-0.5) }
	for _, cell := range s.board.All() {
		if ink := cell.Ink; cell.On && ink != nil && ink.Junk < 0.1 && !ink.Faint {
			heights, middles = append(heights, ink.Height), append(middles, ink.Centre.Y)
			offsets = append(offsets, offset(ink))
		}
	}
	short, usualHeight, tall := quantile(heights, 0.2), quantile(heights, 0.5), quantile(heights, 0.75)
	usualMiddle, usualOffset, furthest := quantile(middles, 0.5), quantile(offsets, 0.5), quantile(offsets, 1)
	for ink, contrast := range s.contrast {
		ink.Typeset = ink.Faint && contrast > 0.28 && ink.Junk < 0.05 && math.Abs(ink.Height/usualHeight-1) < 0.12 &&
			math.Abs(ink.Centre.Y-usualMiddle) < 0.06 && math.Abs(ink.Centre.X-0.5) < 0.1
		size := max(ink.Width, ink.Height)
		tiny := !ink.Dash && (size < 0.25 || size < 0.3 && ink.Cross == 0 || len(heights) >= 4 && size < 0.6*short)
		// Where the clues are small, a spoilt one is no smaller than they.
		tiny = tiny && !(len(heights) >= 3 && math.Abs(ink.Height/usualHeight-1) < 0.25 &&
			math.Abs(ink.Centre.Y-usualMiddle) < 0.08 && math.Abs(offset(ink)-usualOffset) < 0.1)
		aside := len(heights) >= 8 && offset(ink) > 0.1+furthest && size < short
		if ink.Junk > 0.8 && ink.Pointer == nil && ink.Cluster == nil && (contrast < 0.6 && ink.Cross == 0 || contrast < 0.8 && aside || tiny) {
			ink.Faint = true
		}
		// A speck reads as a poor small digit. A true one beside large ones is read surely.
		if size < 0.25 && size < 0.5*tall && (len(ink.Number) == 0 || ink.Number[0].Confidence < 0.95) && !ink.Dash {
			ink.Faint = true
		}
	}
	s.markUnlike()
}

// markUnlike finds the glyphs that resemble none of the board's others, and the faint ink that stands where none does.
func (s *sheet) markUnlike() {
	var glyphs []*mark.Ink
	for _, cell := range s.board.All() {
		if ink := cell.Ink; cell.On && s.contrast[ink] > 0 && ink.Junk < 0.8 && !ink.Faint && ink.Cluster == nil {
			glyphs = append(glyphs, ink)
		}
	}
	for _, ink := range glyphs {
		ink.Unlike = len(glyphs) > 2 && !slices.ContainsFunc(glyphs, func(other *mark.Ink) bool {
			return other != ink && math.Abs(ink.Height/other.Height-1) < 0.15 && s.contrast[ink] > 0.7*s.contrast[other] &&
				math.Abs(ink.Centre.Y-other.Centre.Y) < 0.08 && math.Abs(ink.Centre.X-other.Centre.X) < 0.15
		})
	}
	for ink := range s.contrast {
		ink.Astray = ink.Faint && len(glyphs) >= 8 && !slices.ContainsFunc(glyphs, func(other *mark.Ink) bool {
			return math.Hypot(ink.Centre.X-other.Centre.X, ink.Centre.Y-other.Centre.Y) < 0.25
		})
	}
}
