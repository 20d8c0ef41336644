package ocr

import (
	"regexp"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
)

const maxGuesses = 4

var (
	number = regexp.MustCompile(`^(\d{1,3}|\?)$`)
	letter = regexp.MustCompile(`^[A-Z]$`)
)

func readingOf(text scene.Odds, turns [4]float64) Reading {
	// The recogniser expects nearly all text to be upright, so it takes much for it to say otherwise.
	upright := turns[0]
	reading := Reading{Junk: 1}
	for _, g := range text {
		if number.MatchString(g.Value) || letter.MatchString(g.Value) {
			reading.Junk -= g.Chance * upright
		}
	}
	reading.Junk = max(reading.Junk, 0)
	reading.Number, reading.Letter = mark.Guesses(text.Among(number.MatchString), upright, maxGuesses), mark.Guesses(text.Among(letter.MatchString), upright, maxGuesses)
	return reading
}
