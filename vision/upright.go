package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/ocr"
)

// clearLead is how far the evidence for a turn must lead.
const clearLead = 4

// turnsOf returns how many quarter turns clockwise stand each board upright.
// A board with too few digits of its own goes with the other boards, or else with the page's text.
func turnsOf(sheets []*sheet, text func() [4]float64) []int {
	evidence := make([][4]float64, len(sheets))
	var page [4]float64
	for i, s := range sheets {
		evidence[i] = s.turnEvidence()
		for turn, e := range evidence[i] {
			page[turn] += e
		}
	}
	if len(sheets) > 0 && leadOf(page) < 2*clearLead {
		for turn, e := range text() {
			if e >= 3 { // A column of clues can pass for a character or two.
				page[turn] += 5 * e
			}
		}
	}
	turns := make([]int, len(sheets))
	for i, own := range evidence {
		for turn := range own {
			own[turn] += 0.5 * (page[turn] - own[turn])
		}
		if best := slices.Max(own[:]); best > own[0]+clearLead {
			turns[i] = slices.Index(own[:], best)
		}
	}
	return turns
}

func leadOf(evidence [4]float64) float64 {
	slices.Sort(evidence[:])
	return evidence[3] - evidence[2]
}

// turnEvidence counts the characters that read well at each turn, in the page's longest lines across and down.
func (l *layout) turnEvidence() (evidence [4]float64) {
	const enough = 8
	if len(l.page.Words) > enough {
		upright := slices.DeleteFunc(slices.Clone(l.page.Words), func(w source.Word) bool { return w.Box.Dx() < w.Box.Dy() })
		if 3*len(upright) > 2*len(l.page.Words) {
			return [4]float64{enough}
		}
	}
	flip := func(r image.Rectangle) image.Rectangle { return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X) }
	for quarter := range 2 {
		var glyphs []source.Word
		for _, b := range l.blobs() {
			if box := [2]image.Rectangle{b.box, flip(b.box)}[quarter]; isText(box, b.fill()) {
				glyphs = append(glyphs, source.Word{Box: box})
			}
		}
		lines := slices.DeleteFunc(chain(glyphs, false), func(t *textLine) bool { return t.box.Dx() < 4*t.box.Dy() || t.box.Dy() < 9 })
		slices.SortStableFunc(lines, func(s, t *textLine) int { return min(t.box.Dx(), 12*t.box.Dy()) - min(s.box.Dx(), 12*s.box.Dy()) })
		for _, t := range lines[:min(len(lines), 3)] {
			var box image.Rectangle
			for _, piece := range t.pieces[:min(len(t.pieces), 18)] {
				box = box.Union(piece)
			}
			strip := inverted(cv.Crop(l.ink(), [2]image.Rectangle{box, flip(box)}[quarter].Inset(-2), 0))
			for turn := range evidence {
				if turn%2 == quarter && slices.Max(evidence[:]) < enough {
					evidence[turn] += l.ocr.Legible(strip)
				}
				strip = turned(strip)
			}
		}
	}
	return evidence
}

// turnEvidence tells, as logarithms, how well a sample of the glyphs on and around the board read at each turn.
func (s *sheet) turnEvidence() (evidence [4]float64) {
	const most = 14
	var inside, outside []blob
	board := s.ink.Rect.Inset(mark.Margin * pitch)
	all := blobsOf(s.ink, s.ink.Rect, uint8(0.45*s.level))
	// Letters of running text make fine digits when turned, so outside the board only clues count.
	inText := func(b blob) bool {
		return !b.centre().In(board.Inset(-pitch)) || slices.ContainsFunc(all, func(other blob) bool {
			return other.box != b.box && other.span() > pitch/6 && other.box.Overlaps(b.box.Inset(-pitch/5))
		})
	}
	for _, b := range all {
		switch {
		case b.span() < pitch/6 || b.span() > pitch*7/8 || 3*min(b.box.Dx(), b.box.Dy()) < b.span():
		case b.centre().In(board):
			inside = append(inside, b)
		case !inText(b):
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
		if i == 0 && leadOf(evidence) > 2*clearLead {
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
		best = max(best, 0.35*r.Letter[0].Confidence)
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
