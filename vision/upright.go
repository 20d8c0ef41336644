package vision

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/ocr"
)

// clearLead is how far the evidence for a turn must lead.
const clearLead = 4

// legible is how many characters of text count as evidence. A column of clues can pass for one or two.
const legible = 3

// turnsOf returns how many quarter turns clockwise stand each board upright.
// A board with too few digits of its own goes with the other boards, or else with the page's text.
func turnsOf(sheets []*sheet, text func() (read [4]float64, guess int)) []int {
	evidence := make([][4]float64, len(sheets))
	var page [4]float64
	for i, s := range sheets {
		evidence[i] = s.turnEvidence()
		for turn, e := range evidence[i] {
			page[turn] += e
		}
	}
	if len(sheets) > 0 && leadOf(page) < 2*clearLead {
		read, guess := text()
		if upright := page[0] == slices.Max(page[:]) && page[0] > page[guess]+clearLead/2; slices.Max(read[:]) < legible && guess > 0 && !upright {
			read[guess] = legible
		}
		for turn, e := range read {
			if e >= legible {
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
// It also guesses the turn from where the lines lie, for text that is too blurred to read.
func (l *layout) turnEvidence() (evidence [4]float64, guess int) {
	const enough = 8
	if len(l.page.Words) > enough {
		upright := slices.DeleteFunc(slices.Clone(l.page.Words), func(w source.Word) bool { return w.Box.Dx() < w.Box.Dy() })
		if 3*len(upright) > 2*len(l.page.Words) {
			return [4]float64{enough}, 0
		}
	}
	flip := func(r image.Rectangle) image.Rectangle { return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X) }
	var lineCounts, above [2]int
	for quarter := range 2 {
		var glyphs []source.Word
		for _, b := range l.blobs() {
			if box := [2]image.Rectangle{b.box, flip(b.box)}[quarter]; isText(box, b.fill()) {
				glyphs = append(glyphs, source.Word{Box: box})
			}
		}
		lines := slices.DeleteFunc(chain(glyphs, false), func(t *textLine) bool { return t.box.Dx() < 4*t.box.Dy() || t.box.Dy() < 9 })
		promise := func(t *textLine) int { return min(t.box.Dx(), 12*t.box.Dy(), 2*len(t.pieces)*t.box.Dy()) }
		slices.SortStableFunc(lines, func(s, t *textLine) int { return promise(t) - promise(s) })
		for _, t := range lines {
			if len(t.pieces) >= 4 && t.box.Dx() < 4*t.box.Dy()*len(t.pieces) { // not a broken rule, or the edge of the page
				lineCounts[quarter]++
				above[quarter] += l.sideOf([2]image.Rectangle{t.box, flip(t.box)}[quarter], quarter)
			}
		}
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
	// Text runs one way, and mostly stands above its board.
	for quarter, count := range lineCounts {
		if count >= 2+2*lineCounts[1-quarter] {
			// Few pages are upside down, so that takes more.
			if float64(above[quarter])+2*(evidence[quarter]-evidence[quarter+2]) < [2]float64{-2, 0}[quarter] {
				quarter += 2
			}
			guess = quarter
		}
	}
	return evidence, guess
}

// sideOf returns 1 if a line of text is above the nearest board once the page is turned so many quarters, -1 if it is below, and else 0.
func (l *layout) sideOf(line image.Rectangle, quarters int) int {
	distance := func(board image.Rectangle) int { across, down := gap(board, line); return across + down }
	board := slices.MinFunc(slices.Collect(maps.Values(l.boxes)), func(a, b image.Rectangle) int {
		return cmp.Or(distance(a)-distance(b), a.Min.Y-b.Min.Y, a.Min.X-b.Min.X)
	})
	switch {
	case [2]bool{line.Max.Y < board.Min.Y, line.Max.X < board.Min.X}[quarters]:
		return 1
	case [2]bool{line.Min.Y > board.Max.Y, line.Min.X > board.Max.X}[quarters]:
		return -1
	}
	return 0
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
			var reads [4]float64
			for turn := range reads {
				reads[turn], picture = legibility(ocr.Glance(picture)), turned(picture)
			}
			for turn, read := range reads {
				if slices.Max(reads[:]) > 0.2 { // A scrap reads a little better one way by chance.
					evidence[turn] += math.Log(read + 0.1)
				}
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
	if len(r.Number) > 0 && len(r.Number[0].Text) < 3 { // A short word passes for three.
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
