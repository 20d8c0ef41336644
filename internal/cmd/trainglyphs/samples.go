package main

import (
	"image"

	"github.com/gridlens/gridlens/internal/glyph"
	"github.com/gridlens/gridlens/internal/glyph/synth"
)

// featureUnit is the step of a stored feature. A byte each keeps the samples in a quarter of the memory.
const featureUnit = 1.0 / 128

type sample struct {
	features [glyph.FeatureCount]uint8
	class    uint8
}

func (s *sample) unpack(into []float32) {
	for i, v := range &s.features {
		into[i] = float32(v) * featureUnit
	}
}

func drawSamples(press *synth.Press, fonts []*synth.Font, count int) []sample {
	samples := make([]sample, count)
	for i := range samples {
		token, class := drawToken(press, fonts[press.IntN(len(fonts))])
		samples[i].class = uint8(class)
		for j, v := range glyph.NewInk(token).Features() {
			samples[i].features[j] = uint8(min(v/featureUnit+0.5, 255))
		}
	}
	return samples
}

func drawToken(press *synth.Press, font *synth.Font) (token *image.Gray, class int) {
	const digits = "0123456789"
	style := press.WornStyle()
	switch press.IntN(8) {
	case 0:
		style = press.CleanStyle()
	case 1:
		style = press.RuinedStyle()
	}
	var text string
	switch n := press.IntN(100); {
	case n < 22:
		return press.Print(press.Junk(font), style), glyph.Junk
	case n < 28:
		text = press.Pick(digits, 1)
		return press.PrintCut(font, text, style), glyph.Class(rune(text[0]))
	case n < 38:
		return press.Print(font.Text(press.Pick("11112"+digits, 1)+press.Pick("1"+digits, 1), press.Gap()), style), glyph.TwoDigits
	case n < 42:
		return press.Print(font.Text(press.Pick("11111"+digits, 1)+press.Pick("1"+digits, 2), press.Gap()), style), glyph.ThreeDigits
	case n < 70:
		text = press.Pick(glyph.Alphabet[len(digits):]+"?c", 1)
	default:
		text = press.Pick(digits, 1)
	}
	return press.Print(font.Text(text, 0), style), glyph.Class(rune(text[0]))
}
