package ocr

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/network"
)

const (
	maxQuestions = 8    // a board; each takes Tesseract as long as ten crops take the recogniser
	sureEnough   = 0.99 // from here on Tesseract is not asked
	glyphZoom    = 1.25 // from a crop to the size at which Tesseract reads a lone character best
	// Tesseract errs on the same glyphs as the recogniser, so its agreement adds little. But when
	// it is sure of another character, that must become a rival.
	agreement = 2.0
	dissent   = 0.1

	digits   = "0123456789?"
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// consult asks Tesseract about one crop of each group that is a doubtful single character, starting where the most doubt is.
func (r *Reader) consult(groups []group, crops []*network.Crop, texts []scene.Odds) {
	type question struct {
		group group
		best  string
		doubt float64 // how many of the members are expected to be misread
	}
	var questions []question
	for _, g := range groups {
		if mean := g.mean(texts); len(mean.Best()) == 1 && mean[0].Chance < sureEnough {
			questions = append(questions, question{g, mean.Best(), (1 - mean[0].Chance) * float64(len(g))})
		}
	}
	slices.SortStableFunc(questions, func(a, b question) int { return cmp.Compare(b.doubt, a.doubt) })
	for _, q := range questions[:min(len(questions), maxQuestions)] {
		alphabet := capitals
		if strings.Contains(digits, q.best) {
			alphabet = digits
		}
		clearest := slices.MaxFunc(q.group, func(a, b int) int { return cmp.Compare(texts[a].Of(q.best), texts[b].Of(q.best)) })
		if char, confidence := r.tesseract.character(framed(crops[clearest].Picture(), glyphZoom), alphabet); confidence > 0 {
			q.group.favour(texts, string(char), confidence)
		}
	}
}

// favour raises the odds of one character against the others. Tesseract finds
// characters in arrows and blots too, so it has no say in whether this is text at all.
func (g group) favour(texts []scene.Odds, char string, confidence float64) {
	weight := math.Pow(confidence, 4) // its confidence means little under 0.8
	for _, i := range g {
		before := texts[i].Something()
		gain := agreement*weight*texts[i].Of(char) + dissent*weight*weight*before
		weights := map[string]float64{char: gain}
		for _, guess := range texts[i] {
			weights[guess.Value] += guess.Chance
		}
		if before > 0 {
			weights[scene.Nothing] *= (before + gain) / before
			texts[i] = scene.Rank(weights)
		}
	}
}
