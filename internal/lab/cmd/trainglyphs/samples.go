package main

import (
	"image"

	"github.com/gridlens/gridlens/internal/glyph"
	"github.com/gridlens/gridlens/internal/lab/synth"
)

// featureUnit is the step of a stored feature. A byte each keeps the samples in a quarter of the memory.
const featureUnit = 1.0 / 128

type sample struct {
	features [glyph.FeatureCount]uint8
	class    int
	number   string // if it has several digits
}

func (s *sample) unpack(into []float32) {
	for i, v := range &s.features {
		into[i] = float32(v) * featureUnit
	}
}

func drawSamples(press *synth.Press, fonts []*synth.Font, count int) []sample {
	samples := make([]sample, count)
	for i := range samples {
		token, text := drawToken(press, fonts[press.IntN(len(fonts))])
		switch len(text) {
		case 0:
			samples[i].class = glyph.Junk
		case 1:
			samples[i].class = glyph.Class(rune(text[0]))
		default:
			samples[i].class, samples[i].number = glyph.TwoDigits+len(text)-2, text
		}
		for j, v := range glyph.NewInk(token).Features() {
			samples[i].features[j] = uint8(min(v/featureUnit+0.5, 255))
		}
	}
	return samples
}

// drawToken returns no text for junk.
func drawToken(press *synth.Press, font *synth.Font) (token *image.Gray, text string) {
	const digits = "0123456789"
	style := press.WornStyle()
	switch press.IntN(8) {
	case 0:
		style = press.CleanStyle()
	case 1:
		style = press.RuinedStyle()
	}
	switch n := press.IntN(100); {
	case n < 20:
		return press.Print(press.Junk(font), style), ""
	case n < 26:
		text = press.Pick(digits, 1)
		return press.PrintCut(font, text, style), text
	case n < 42:
		text = press.Pick("11112"+digits, 1) + press.Pick("1"+digits, 1)
	case n < 48:
		text = press.Pick("11111"+digits, 1) + press.Pick("1"+digits, 2)
	case n < 73:
		text = press.Pick(glyph.Alphabet[len(digits):]+"?c", 1)
	default:
		text = press.Pick(digits, 1)
	}
	return press.Print(font.Text(text, press.Gap()), style), text
}
