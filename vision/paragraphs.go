package vision

import (
	"image"
	"slices"
)

// capitals returns the height of a line's capital letters.
func (t *textLine) capitals() float64 {
	heights := make([]float64, len(t.pieces))
	for i, piece := range t.pieces {
		heights[i] = float64(piece.Dy())
	}
	if t.words != nil { // A word's box is as high as its font.
		return 0.65 * quantile(heights, 0.5)
	}
	return quantile(heights, 0.85)
}

// length is a line's width in heights of its capitals: about a third more than its letters.
func (t *textLine) length() float64 { return float64(t.box.Dx()) / t.capitals() }

// firstWord returns the width of a line's first word.
func (t *textLine) firstWord() int {
	word, space := t.pieces[0], int(0.35*t.capitals())
	for _, piece := range t.pieces[1:] {
		if t.words != nil || piece.Min.X-word.Max.X > space {
			break
		}
		word = word.Union(piece)
	}
	return word.Dx()
}

// setsBelow reports whether a line is set under another as the next of one text: in the same size, close, and in line.
func (t *textLine) setsBelow(above *textLine) bool {
	size := above.capitals()
	step, indent := float64(t.box.Min.Y-above.box.Min.Y)/size, float64(t.box.Min.X-above.box.Min.X)/size
	offCentre := float64(t.box.Min.X+t.box.Max.X-above.box.Min.X-above.box.Max.X) / 2 / size
	// A short line may have no tall letter.
	alike := t.capitals() < 1.25*size && (t.capitals() > 0.8*size || t.words == nil && len(t.pieces) < 12 && t.capitals() > 0.6*size)
	return alike && step > 1 && step < 3.6 && (indent > -4 && indent < 4 || offCentre > -1 && offCentre < 1)
}

// linkParagraphs sorts lines from the top, and finds the stacks that they are set in and where each runs on.
func linkParagraphs(lines []*textLine) []*textLine {
	const shortestWrapped = 16 // a line of two or three words ends by choice
	slices.SortStableFunc(lines, func(s, t *textLine) int { return s.box.Min.Y - t.box.Min.Y })
	previous := map[*textLine]*textLine{}
	for i, t := range lines {
		t.stack = new(t.box)
		for _, above := range slices.Backward(lines[max(i-40, 0):i]) {
			if t.setsBelow(above) && (above.length() > shortestWrapped || above.stack.Dx() > above.box.Dx()) {
				previous[t], t.stack = above, above.stack
				*t.stack = t.stack.Union(t.box)
				break
			}
		}
	}
	for t, above := range previous {
		room := float64(t.stack.Dx() - above.box.Dx() - min(above.box.Min.X-t.stack.Min.X, int(4*above.capitals())))
		near := float64(t.box.Min.Y-above.box.Min.Y) < 2.7*above.capitals()
		if near && above.length() > shortestWrapped && room < float64(t.firstWord())+2*above.capitals() {
			t.after, above.wraps = above, true
		}
	}
	return lines
}

// running reports whether a line can only be prose. The last line of a paragraph may be a short title below a long one.
func (t *textLine) running() bool {
	return t.length() > 45 || t.wraps && (t.after != nil || t.length() > 28) || t.after != nil && t.after.running()
}

func overlapAcross(a, b image.Rectangle) int { return min(a.Max.X, b.Max.X) - max(a.Min.X, b.Min.X) }
