package vision

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// textLine is a run of words. Its text is read when it is first wanted.
type textLine struct {
	box    image.Rectangle
	pieces []image.Rectangle
	words  []source.Word // what a PDF's text layer has for it, if anything
	text   string
	known  bool

	stack *image.Rectangle // around all the lines that are set with it
	after *textLine        // the line that runs on into it
	wraps bool             // it runs on into the next
}

// chain joins words or glyphs into lines.
func chain(pieces []source.Word, layer bool) []*textLine {
	slices.SortStableFunc(pieces, func(a, b source.Word) int { return cmp.Compare(a.Box.Min.X, b.Box.Min.X) })
	var done, open []*textLine
	for _, piece := range pieces {
		open = slices.DeleteFunc(open, func(t *textLine) bool {
			ended := piece.Box.Min.X > t.box.Max.X+4*t.box.Dy()
			if ended {
				done = append(done, t)
			}
			return ended
		})
		i := slices.IndexFunc(open, func(t *textLine) bool {
			end := t.pieces[len(t.pieces)-1].Union(t.pieces[max(len(t.pieces)-3, 0)])
			shared := min(end.Max.Y, piece.Box.Max.Y) - max(end.Min.Y, piece.Box.Min.Y)
			short, tall := min(end.Dy(), piece.Box.Dy()), max(end.Dy(), piece.Box.Dy())
			return 10*shared > 6*short && 10*(piece.Box.Min.X-t.box.Max.X) < 15*tall && (tall < 3*short || piece.Box.Dy() < end.Dy())
		})
		if i < 0 {
			i, open = len(open), append(open, new(textLine))
		}
		t := open[i]
		t.box, t.pieces = t.box.Union(piece.Box), append(t.pieces, piece.Box)
		if layer {
			t.words, t.text = append(t.words, piece), strings.TrimSpace(t.text+" "+piece.Text)
		}
	}
	return append(done, open...)
}

// findLines returns the lines of a PDF's own text, and those that only the pixels show.
func (l *layout) findLines() []*textLine {
	var words, glyphs []source.Word
	var layer []image.Rectangle
	for _, w := range l.page.Words {
		box := l.boxOf(w.Box)
		layer = append(layer, box)
		if real(l.turn) > 10*math.Abs(imag(l.turn)) && !l.onBoard(box) && (box.Dx() > box.Dy() || len(w.Text) < 4) {
			words = append(words, source.Word{Text: w.Text, Box: box})
		}
	}
	lines := chain(words, true)
	for _, b := range l.blobs() {
		if isText(b.box, b.fill()) {
			glyphs = append(glyphs, source.Word{Box: b.box})
		}
	}
	for _, t := range chain(glyphs, false) {
		if t.box.Dy() < 8 || 2*t.box.Dx() <= 3*t.box.Dy() || len(t.pieces) == 1 && t.box.Dx() <= 4*t.box.Dy() {
			continue
		}
		covers := func(p *textLine) bool { return p.words != nil && p.box.Overlaps(t.box) }
		if slices.ContainsFunc(lines, covers) && !lacksText(t, layer) {
			continue
		}
		lines = append(slices.DeleteFunc(lines, func(p *textLine) bool { return covers(p) && p.box.In(t.box.Inset(-t.box.Dy())) }), t)
	}
	return lines
}

// isText reports whether a blob can be a glyph, or words that blur has run together.
func isText(box image.Rectangle, fill float64) bool {
	return box.Dy() >= 5 && box.Dy() < layoutSide/14 && fill > 0.17 && (box.Dx() < 8*box.Dy() || box.Dx() < 16*box.Dy() && fill > 0.3 && fill < 0.8)
}

func (l *layout) onBoard(box image.Rectangle) bool {
	for b, board := range l.boxes {
		if at := box.Min.Add(box.Max).Div(2).Sub(board.Min); b.At(cellAt(at, board, b)).On && box.Overlaps(board) {
			return true
		}
	}
	return false
}

// read returns a line's text.
func (l *layout) read(t *textLine) string {
	const longestHeading = 8 // words
	switch {
	case t.known:
	case t.words != nil:
		t.known, t.text = true, l.asPrinted(t.words, len(t.words) > longestHeading)
	case t.length() > 20 || t.after != nil: // Prose has stops, and underlined words, that are none of its pieces.
		t.known, t.text = true, l.readBox(t.box.Inset(-2), []image.Rectangle{t.box.Inset(-2)})
	default:
		t.known, t.text = true, l.readBox(t.box, t.pieces)
	}
	return t.text
}

func (l *layout) readBox(box image.Rectangle, pieces []image.Rectangle) string {
	margin := box.Dy()/2 + 2
	box.Max.X += box.Dy() / 3 // for a full stop
	strip := cv.New(box.Dx()+2*margin, box.Dy()+2*margin)
	// Only the line's own glyphs are copied, which leaves out a box around it and the lines above and below.
	for _, piece := range pieces {
		piece = image.Rect(piece.Min.X-2, max(piece.Min.Y-box.Dy()/3, box.Min.Y-1), piece.Max.X+box.Dy()/3, piece.Max.Y+2).Intersect(box.Inset(-2)).Intersect(l.ink().Rect)
		for y := piece.Min.Y; y < piece.Max.Y; y++ {
			copy(strip.Pix[strip.PixOffset(piece.Min.X-box.Min.X+margin, y-box.Min.Y+margin):], l.ink().Pix[l.ink().PixOffset(piece.Min.X, y):][:piece.Dx()])
		}
	}
	words, err := l.ocr.Words(inverted(strip))
	if err != nil {
		return ""
	}
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.Text
	}
	return strings.Join(texts, " ")
}

// headingDistance ranks a line as a board's heading, and is negative if it stands too low to be one.
func (l *layout) headingDistance(b *mark.Board, t *textLine) int {
	box := l.boxes[b]
	across, down := gap(box, t.box)
	lowest := box.Min.Y
	if t.box.Max.X <= box.Min.X { // What stands to the right is a word list.
		lowest += box.Dy() / 2
	}
	if t.box.Min.Y > lowest+t.box.Dy() {
		return -1
	}
	return down + across/4
}

// captions yields a board's own lines, nearest first, then those of other boards and of the page before. It leaves out prose.
func (l *layout) captions(b *mark.Board, yield func(mark.Caption) bool) {
	const mostRead = 8 // lines a board that only the pixels show
	borrowed := func(t *textLine) bool {
		for other := range l.boxes {
			if d := l.headingDistance(other, t); d >= 0 && d < l.headingDistance(b, t) {
				return true
			}
		}
		return false
	}
	lines := slices.DeleteFunc(slices.Clone(l.lines()), func(t *textLine) bool { return l.headingDistance(b, t) < 0 })
	slices.SortStableFunc(lines, func(s, t *textLine) int { return cmp.Compare(l.headingDistance(b, s), l.headingDistance(b, t)) })
	read := 0
	for _, lent := range []bool{false, true} {
		for _, t := range lines {
			slow := !t.known && t.words == nil
			if borrowed(t) != lent || t.running() || slow && (read >= mostRead || len(t.pieces) < 4 && t.box.Dx() <= 2*t.box.Dy()) {
				continue
			}
			if slow {
				read++
			}
			if text := l.read(t); text != "" && !yield(mark.Caption{Text: text, Borrowed: lent}) {
				return
			}
		}
	}
	for _, line := range b.Text().Before {
		for text := range strings.SplitSeq(line.Read(), "\t") {
			if !line.Running && text != "" && !yield(mark.Caption{Text: text, Borrowed: true}) {
				return
			}
		}
	}
}
