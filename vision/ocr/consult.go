package ocr

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/glyph"
)

const (
	maxQuestions = 14 // a board; each takes Tesseract as long as ten glyphs take the network

	// The size, in pixels, at which Tesseract reads a lone character best.
	glyphHeight = 20
	glyphMargin = 10

	// Tesseract errs on the same glyphs as the network, so its agreement adds little. But when
	// it is sure of another character, that must become a rival however sure the network is.
	agreement = 2.0
	dissent   = 0.2
)

// consult asks Tesseract about one glyph of each group, starting where the most doubt is.
func (r *Reader) consult(groups []group) {
	type question struct {
		group group
		class int
		doubt float64 // how many of the members are expected to be misread
	}
	var questions []question
	for _, g := range groups {
		mean := g.mean()
		if class := mean.Best(); class < len(glyph.Alphabet) {
			questions = append(questions, question{g, class, (1 - mean[class]) * float64(len(g))})
		}
	}
	slices.SortStableFunc(questions, func(a, b question) int { return cmp.Compare(b.doubt, a.doubt) })
	for _, q := range questions[:min(len(questions), maxQuestions)] {
		alphabet := glyph.Alphabet[:firstLetter]
		if q.class >= firstLetter {
			alphabet = glyph.Alphabet[firstLetter:] + "c"
		}
		picture := q.group.clearest(q.class).ink.Picture(glyphHeight, glyphMargin)
		if char, confidence := r.tesseract.character(picture, alphabet); confidence > 0 {
			q.group.favour(glyph.Class(char), confidence)
		}
	}
}

// clearest returns the member that is most surely of a class.
func (g group) clearest(class int) *patch {
	return slices.MaxFunc(g, func(a, b *patch) int { return cmp.Compare(a.chances[class], b.chances[class]) })
}

// favour raises the odds of one character against the others. Tesseract finds
// characters in arrows and blots too, so it has no say in whether this is a character at all.
func (g group) favour(class int, confidence float64) {
	weight := math.Pow(confidence, 4) // its confidence means little under 0.8
	for _, p := range g {
		characters := p.chances[:len(glyph.Alphabet)]
		before := sum(characters)
		characters[class] += agreement*weight*characters[class] + dissent*weight*weight*before
		if after := sum(characters); after > 0 {
			for i := range characters {
				characters[i] *= before / after
			}
		}
	}
}
