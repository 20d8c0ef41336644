package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/ocr"
)

// turnsOf returns how many quarter turns clockwise stand each board upright.
// A board with too little text of its own goes with the rest of the page.
func turnsOf(sheets []*sheet) []int {
	const clear = 4 // how far the evidence for a turn must lead
	evidence := make([][4]float64, len(sheets))
	var page [4]float64
	for i, s := range sheets {
		evidence[i] = s.turnEvidence()
		for turn, e := range evidence[i] {
			page[turn] += e
		}
	}
	turns := make([]int, len(sheets))
	for i, own := range evidence {
		for turn := range own {
			own[turn] += 0.5 * (page[turn] - own[turn])
		}
		if best := slices.Max(own[:]); best > own[0]+clear {
			turns[i] = slices.Index(own[:], best)
		}
	}
	return turns
}

// turnEvidence tells, as logarithms, how well a sample of the glyphs on and around the board read at each turn.
func (s *sheet) turnEvidence() (evidence [4]float64) {
	const most = 14
	var inside, outside []blob
	board := s.ink.Rect.Inset(mark.Margin * pitch)
	for _, b := range blobsOf(s.ink, s.ink.Rect, uint8(0.45*s.level)) {
		switch {
		case b.span() < pitch/6 || b.span() > pitch*7/8 || 3*min(b.box.Dx(), b.box.Dy()) < b.span():
		case b.centre().In(board):
			inside = append(inside, b)
		default:
			outside = append(outside, b)
		}
	}
	for i, glyphs := range [][]blob{inside, outside} {
		for j := 0; j < len(glyphs); j += 1 + len(glyphs)/most {
			picture := glyphs[j].token(s.ink)
			for turn := range evidence {
				evidence[turn] += math.Log(legibility(ocr.Glance(picture)) + 0.1)
				picture = turned(picture)
			}
		}
		if sorted := slices.Sorted(slices.Values(evidence[:])); i == 0 && sorted[3] > sorted[2]+6 {
			break
		}
	}
	return evidence
}

// legibility favours digits, since many a turned digit passes for a letter.
func legibility(r ocr.Reading) float64 {
	best := 0.0
	if len(r.Number) > 0 {
		best = r.Number[0].Confidence
	}
	if len(r.Letter) > 0 {
		best = max(best, 0.6*r.Letter[0].Confidence)
	}
	return best * (1 - r.Junk)
}

// turned returns a picture after a quarter turn clockwise.
func turned(g *image.Gray) *image.Gray {
	width, height := cv.Size(g)
	out := cv.New(height, width)
	for y := range height {
		for x := range width {
			out.Pix[x*height+height-1-y] = g.Pix[y*g.Stride+x]
		}
	}
	return out
}
