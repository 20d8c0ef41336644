package vision

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/survey"
)

// clearLead is how far the evidence for a turn must lead.
const clearLead = 4

// legible is how many characters of text count as evidence. A column of clues can pass for one or two.
const legible = 3

// turnsOf returns how many quarter turns clockwise stand each board upright.
// A board with too few digits of its own goes with the other boards, or else with the page's text.
func turnsOf(surveys []*survey.Survey, text func() (read [4]float64, guess int)) []int {
	evidence := make([][4]float64, len(surveys))
	var page [4]float64
	for i, s := range surveys {
		evidence[i] = glyphEvidence(s)
		for turn, e := range evidence[i] {
			page[turn] += e
		}
	}
	if len(surveys) > 0 && leadOf(page) < 2*clearLead {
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
	turns := make([]int, len(surveys))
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

// glyphEvidence tells, as logarithms, how well a board's text reads after each turn.
func glyphEvidence(s *survey.Survey) (evidence [4]float64) {
	// How often the recogniser was shown each turn. Without this, every 0 and 8 would count for upright.
	shown := [4]float64{0.88, 0.04, 0.04, 0.04}
	for _, spot := range s.Spots {
		if spot.Crop == nil || spot.Kind.Best() == scene.Nothing {
			continue
		}
		total := 0.0
		for turn, chance := range spot.Opinion.Turns {
			total += chance / shown[turn]
		}
		for turn, chance := range spot.Opinion.Turns {
			evidence[(4-turn)%4] += math.Log(chance/shown[turn]/total + 0.08)
		}
	}
	return evidence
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
