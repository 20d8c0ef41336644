package ocr

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/glyph"
	"github.com/gridlens/gridlens/internal/mark"
)

const (
	maxGuesses    = 4
	minConfidence = 1e-4

	// Knowing what kind of token to expect makes the other kinds less likely, but not impossible:
	// that is what keeps every confidence low when the ink is no such thing.
	otherKindWeight = 0.1
	junkWeight      = 0.4

	unread = 0.001 // the evidence that a piece of a number is none of the digits

	digitCount  = 10
	firstLetter = digitCount + 1 // after the question mark
)

// Some fonts print these pairs alike.
var (
	zero, letterO = glyph.Class('0'), glyph.Class('O')
	one, letterI  = glyph.Class('1'), glyph.Class('I')
)

func sum(values []float64) float64 { return glyph.Profile(values).Total() }

// digitOdds returns the chance of each digit where no letter is expected.
func digitOdds(c *glyph.Chances) []float64 {
	odds := slices.Clone(c[:digitCount])
	odds[zero] += c[letterO]
	odds[one] += c[letterI]
	return odds
}

// notNumber is the weight of all that speaks against a number.
func notNumber(c *glyph.Chances) float64 {
	return otherKindWeight*max(sum(c[firstLetter:glyph.TwoDigits])-c[letterO]-c[letterI], 0) + junkWeight*c[glyph.Junk]
}

func (t token) reading() Reading {
	return Reading{Number: t.numbers(), Letter: t.letters(), Junk: t.whole.chances[glyph.Junk]}
}

func (t token) numbers() []mark.Guess {
	c := &t.whole.chances
	single := append(digitOdds(c), c[digitCount])
	odds := map[string]float64{}
	for class, p := range single {
		odds[glyph.Alphabet[class:class+1]] = p
	}
	total := sum(single) + notNumber(c)
	for _, class := range severalDigits {
		total += c[class]
		for _, way := range t.splits[class] {
			var evidence [][]float64
			for i := range way.digits {
				evidence = append(evidence, t.whole.digitEvidence(way, i, len(way.digits)))
			}
			spell(odds, "", c[class]*way.chance, evidence)
		}
	}
	return rank(odds, total)
}

// spell adds to odds every likely number that starts with prefix and goes on with digits that have this evidence.
func spell(odds map[string]float64, prefix string, chance float64, digits [][]float64) {
	if chance < minConfidence/10 {
		return
	}
	if len(digits) == 0 {
		odds[prefix] += chance
		return
	}
	total := sum(digits[0]) + unread
	for digit, p := range digits[0] {
		spell(odds, prefix+glyph.Alphabet[digit:digit+1], chance*p/total, digits[1:])
	}
}

func (t token) letters() []mark.Guess {
	c := &t.whole.chances
	odds := map[string]float64{"O": c[zero]}
	for class := firstLetter; class < len(glyph.Alphabet); class++ {
		odds[strings.ToUpper(glyph.Alphabet[class:class+1])] += c[class]
	}
	numbers := sum(c[zero+1:firstLetter]) + c[glyph.TwoDigits] + c[glyph.ThreeDigits]
	return rank(odds, c[zero]+sum(c[firstLetter:glyph.TwoDigits])+otherKindWeight*numbers+junkWeight*c[glyph.Junk])
}

func rank(odds map[string]float64, total float64) []mark.Guess {
	var guesses []mark.Guess
	for text, p := range odds {
		// No reading is certain, and rounding must not take the sum over 1.
		if confidence := p / total * (1 - minConfidence); confidence >= minConfidence {
			guesses = append(guesses, mark.Guess{Text: text, Confidence: confidence})
		}
	}
	slices.SortFunc(guesses, func(a, b mark.Guess) int {
		return cmp.Or(cmp.Compare(b.Confidence, a.Confidence), strings.Compare(a.Text, b.Text))
	})
	return guesses[:min(len(guesses), maxGuesses)]
}
