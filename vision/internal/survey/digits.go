package survey

import (
	"math"
	"strconv"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// readDigits asks the network that knows written digits alone, if those are what the writer has used.
func (s *Survey) readDigits(glyphs []glyph) {
	numbers, long := 0, 0
	for _, g := range glyphs {
		if n, err := strconv.Atoi(g.Opinion.Text.Best()); err == nil && n > 0 {
			if numbers++; n > 9 && g.Opinion.Text[0].Chance > 0.9 {
				long++
			}
		}
	}
	if 2*numbers <= len(glyphs) {
		return
	}
	for _, g := range glyphs {
		// It has learnt to pass over upright lines, and so over the 1 of 41.
		if g.Crop.IsLight() || 10*long > numbers && len(g.Opinion.Text.Best()) > 1 {
			continue
		}
		found, traced := s.fineBox(g.Spot.Spot), s.strokesBox(g)
		var opinions []scene.Odds
		for _, box := range []network.Box{found, traced, {X: traced.X, Y: traced.Y, Width: 1.15 * traced.Width, Height: 1.15 * traced.Height}} {
			opinions = append(opinions, network.ReadDigit(s.fine, box))
		}
		g.Opinion.Text = withDigit(g.Opinion.Text, consensus(opinions))
	}
}

// withDigit joins the recogniser's opinion to the digit reader's. That has more say in which digit it is than in whether it is one.
func withDigit(text, digit scene.Odds) scene.Odds {
	const inWhich, inWhether = 0.85, 0.55
	joined := func(ofDigit, ofText, say float64) float64 {
		return math.Pow(max(ofDigit, leastChance), say) * math.Pow(max(ofText, leastChance), 1-say)
	}
	weights, digits, others := map[string]float64{}, 0.0, 1.0
	for d := range 10 {
		value := strconv.Itoa(d)
		weights[value] = joined(digit.Of(value), text.Of(value), inWhich)
		digits, others = digits+weights[value], others-text.Of(value)
	}
	against := joined(digit.Of(scene.Nothing), others, inWhether) / joined(digit.Something(), 1-others, inWhether)
	for _, g := range text {
		if _, isDigit := weights[g.Value]; !isDigit {
			weights[g.Value] = digits * against * g.Chance / others
		}
	}
	return scene.Rank(weights)
}
