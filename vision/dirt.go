package vision

import (
	"math"

	"github.com/gridlens/gridlens/vision/internal/cv"
)

// removeCreases takes off broad bands of shadow, which are longer and thicker than any stroke of a clue.
func (s *sheet) removeCreases() {
	const length, thickness = pitch * 3 / 4, pitch / 6
	across, down := cv.Open(s.ink, length, thickness), cv.Open(s.ink, thickness, length)
	for i, value := range s.ink.Pix {
		if band := max(across.Pix[i], down.Pix[i]); band > 0 && band < 150 {
			s.ink.Pix[i] = uint8(int(value-min(band, value)) * 255 / int(255-band))
		}
	}
}

// markSmudges runs once the ink is read. What is no character, and is pale or tiny beside the board's clues, is dirt.
func (s *sheet) markSmudges() {
	var heights, middles []float64
	for _, cell := range s.board.All() {
		if ink := cell.Ink; cell.On && ink != nil && ink.Junk < 0.1 && !ink.Faint {
			heights, middles = append(heights, ink.Height), append(middles, ink.Centre.Y)
		}
	}
	for ink, contrast := range s.contrast {
		ink.Typeset = ink.Faint && contrast > 0.28 && ink.Junk < 0.05 && math.Abs(ink.Height/quantile(heights, 0.5)-1) < 0.12 &&
			math.Abs(ink.Centre.Y-quantile(middles, 0.5)) < 0.06 && math.Abs(ink.Centre.X-0.5) < 0.1
		size := max(ink.Width, ink.Height)
		tiny := !ink.Dash && (size < 0.25 || len(heights) >= 4 && size < 0.6*quantile(heights, 0.2))
		if ink.Junk > 0.8 && ink.Pointer == nil && ink.Cluster == nil && (contrast < 0.6 && ink.Cross == 0 || tiny) {
			ink.Faint = true
		}
	}
}
