package survey

import (
	"math"
	"strconv"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// readDigits asks the network that knows written digits alone, if those are what the writer has used.
func (s *Survey) readDigits(glyphs []glyph) {
	numbers := 0
	for _, g := range glyphs {
		if n, err := strconv.Atoi(g.Opinion.Text.Best()); err == nil && n > 0 {
			numbers++
		}
	}
	if 2*numbers <= len(glyphs) {
		return
	}
	for _, g := range glyphs {
		if g.Crop.IsLight() {
			continue
		}
		found := s.fineBox(g.Spot.Spot)
		traced := found
		if g.traced {
			traced = g.box
		}
		var opinions []scene.Odds
		for _, box := range []network.Box{found, traced, {X: traced.X, Y: traced.Y, Width: 1.15 * traced.Width, Height: 1.15 * traced.Height}} {
			opinions = append(opinions, network.ReadDigit(s.fine, box))
		}
		g.Opinion.Text = withDigit(g.Opinion.Text, consensus(opinions))
	}
}

// withDigit joins the recogniser's opinion to the digit reader's, which counts for more. What is no single digit, only the first can name.
func withDigit(text, digit scene.Odds) scene.Odds {
	const say = 0.85
	joined := func(ofDigit, ofText float64) float64 {
		return math.Pow(max(ofDigit, leastChance), say) * math.Pow(max(ofText, leastChance), 1-say)
	}
	weights, others := map[string]float64{}, 1.0
	for d := range 10 {
		value := strconv.Itoa(d)
		weights[value], others = joined(digit.Of(value), text.Of(value)), others-text.Of(value)
	}
	for _, g := range text {
		if _, isDigit := weights[g.Value]; !isDigit {
			weights[g.Value] = joined(digit.Of(scene.Nothing), others) * g.Chance / others
		}
	}
	return scene.Rank(weights)
}
