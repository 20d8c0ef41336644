package ocr

import (
	"image"

	"github.com/gridlens/gridlens/internal/glyph"
)

const (
	minInkHeight = 5     // pixels, below which ink is a speck or a line
	worthCutting = 0.002 // the chance of several digits from which splits are tried
)

// patch is some ink that may be one glyph, and the present opinion of it.
type patch struct {
	ink      glyph.Ink
	features *glyph.Features // nil for a speck
	chances  glyph.Chances
	digits   [glyph.Places][10]float64 // given that it is several digits after all
}

func newPatch(ink glyph.Ink) *patch {
	p := &patch{ink: ink}
	_, rows := ink.Profiles()
	if top, bottom := rows.Span(); bottom-top < minInkHeight {
		p.chances[glyph.Junk] = 1
		return p
	}
	p.features = ink.Features()
	opinion := glyph.Classify(p.features)
	p.chances, p.digits = opinion.Chances, opinion.Digits
	return p
}

// token is a crop seen as a whole, and cut up in each likely way if it may hold several digits.
type token struct {
	whole  *patch
	splits map[int][]split // by class, the likeliest first
}

func study(crop *image.Gray) token {
	var ink glyph.Ink
	if crop != nil {
		ink = glyph.NewInk(crop)
	}
	t := token{whole: newPatch(ink), splits: map[int][]split{}}
	for i, class := range severalDigits {
		if t.whole.chances[class] >= worthCutting {
			t.splits[class] = t.whole.splits(i + 2)
		}
	}
	return t
}

var severalDigits = [...]int{glyph.TwoDigits, glyph.ThreeDigits}

// glyphs returns the patches of the likeliest way to see the token.
func (t token) glyphs() []*patch {
	if ways := t.splits[t.whole.chances.Best()]; len(ways) > 0 {
		return ways[0].digits
	}
	return []*patch{t.whole}
}
