package ocr

import (
	"cmp"
	"slices"

	"github.com/gridlens/gridlens/internal/glyph"
)

var (
	maxQuestions = 16 // for Tesseract, a board
	glyphHeight  = 30 // pixels
	glyphMargin  = 10
	beyondDoubt  = 1e-4
	trust        = 10.0
)

// consult asks Tesseract about one glyph of each group, starting where the most doubt is.
func (r *Reader) consult(groups []group) {
	groups = slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return g.doubt() < beyondDoubt })
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.doubt(), a.doubt()) })
	for _, g := range groups[:min(len(groups), maxQuestions)] {
		typical := g.typical()
		alphabet := glyph.Alphabet[:firstLetter]
		if typical.chances.Best() >= firstLetter {
			alphabet = glyph.Alphabet[firstLetter:] + "c"
		}
		char, confidence := r.tesseract.character(typical.ink.Picture(glyphHeight, glyphMargin), alphabet)
		if confidence > 0 {
			g.favour(glyph.Class(char), 1+trust*confidence*confidence)
		}
	}
}

// doubt is how many of the members are expected to be misread. It is 0 for what is not a character.
func (g group) doubt() float64 {
	mean := g.mean()
	if mean.Best() >= len(glyph.Alphabet) {
		return 0
	}
	return (1 - mean[mean.Best()]) * float64(len(g))
}

// favour multiplies the odds of one character against the others. Tesseract finds
// characters in arrows and blots too, so it has no say in whether this is a character at all.
func (g group) favour(class int, factor float64) {
	for _, p := range g {
		characters := p.chances[:len(glyph.Alphabet)]
		before := sum(characters)
		characters[class] *= factor
		if after := sum(characters); after > 0 {
			for i := range characters {
				characters[i] *= before / after
			}
		}
	}
}
