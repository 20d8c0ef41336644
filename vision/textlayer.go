package vision

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// A PDF's text layer may be hidden, or map its glyphs to other letters than they show. It only helps to read the print.

// asPrinted returns a line of the text layer without the words that do not show, and with the others as the pixels have them.
// Of running prose, only the start is read, unless that proves wrong.
func (l *layout) asPrinted(words []source.Word, prose bool) string {
	const sample = 4
	words = slices.DeleteFunc(slices.Clone(words), func(w source.Word) bool { return l.printIn(w.Box) == nil })
	checked := words
	if prose && !l.belied {
		checked = words[:min(len(words), sample)]
	}
	var claim string
	var box image.Rectangle
	for _, w := range checked {
		claim, box = claim+w.Text, box.Union(w.Box)
	}
	borneOut := len(checked) == 0 || l.shows(box, claim)
	texts := make([]string, len(words))
	for i, w := range words {
		if texts[i] = w.Text; !borneOut && (i < len(checked) || l.belied) {
			texts[i] = l.printedWord(w)
		}
	}
	return strings.Join(texts, " ")
}

// lineHeights are the sizes, in pixels, at which Tesseract is shown a line.
var lineHeights = [2]float64{40, 28}

func (l *layout) shows(box image.Rectangle, claim string) bool {
	text, _ := l.readPrint(box, lineHeights[0])
	return skeleton(text) == skeleton(claim)
}

// printedWord keeps the text layer's word unless the pixels clearly say another.
func (l *layout) printedWord(w source.Word) string {
	var texts [2]string
	var sure [2]float64
	for i, height := range lineHeights {
		if texts[i], sure[i] = l.readPrint(w.Box, height); skeleton(texts[i]) == skeleton(w.Text) {
			return w.Text
		}
	}
	best := 0
	if sure[1] > sure[0] {
		best = 1
	}
	if sure[best] < 0.5 || sure[best] < 0.85 && skeleton(texts[0]) != skeleton(texts[1]) {
		return w.Text
	}
	l.belied = l.belied || len(skeleton(texts[best])) > 2 // Tesseract makes a letter or two of any symbol.
	return texts[best]
}

func (l *layout) readPrint(box image.Rectangle, height float64) (text string, confidence float64) {
	picture := l.printIn(box)
	if picture == nil {
		return "", 0
	}
	return l.ocr.Word(picture, height/float64(picture.Rect.Dy()))
}

// printIn returns what the page shows in a box of the layout, as dark on light, or nil if that is blank.
func (l *layout) printIn(box image.Rectangle) *image.Gray {
	const leastContrast = 24
	// Text is taken from the layer only where the layout is nearly upright.
	centre := (complex(float64(box.Min.X+box.Max.X), float64(box.Min.Y+box.Max.Y))/2 - l.shift) / l.turn
	w, h := float64(box.Dx())/real(l.turn)/2, float64(box.Dy())/real(l.turn)/2
	box = image.Rect(int(real(centre)-w), int(imag(centre)-h), int(math.Ceil(real(centre)+w)), int(math.Ceil(imag(centre)+h)))
	if box = box.Intersect(l.page.Image.Rect); box.Empty() {
		return nil
	}
	picture := cv.Crop(l.canvas.levels()[0].Image, box, 0)
	darkest, lightest := int(slices.Min(picture.Pix)), int(slices.Max(picture.Pix))
	switch ground := int(histogramOf(picture, picture.Rect).quantile(0.5)); {
	case lightest-darkest < leastContrast:
		return nil
	case 2*ground < darkest+lightest:
		return inverted(picture)
	}
	return picture
}

var lookAlikes = strings.NewReplacer("l", "i", "1", "i", "0", "o")

// skeleton is what is left of a text without the differences that Tesseract cannot be trusted on.
func skeleton(text string) string {
	return lookAlikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(strings.ReplaceAll(text, "|", "I"))))
}

// lacksText reports whether some letters of a line of glyphs are in no word of the text layer, as outlined ones are not.
func lacksText(t *textLine, layer []image.Rectangle) bool {
	const fewest = 4
	bare := slices.DeleteFunc(slices.Clone(t.pieces), func(glyph image.Rectangle) bool { return slices.ContainsFunc(layer, glyph.Overlaps) })
	return len(bare) >= fewest
}
