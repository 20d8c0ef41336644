// Package ocr reads the numbers and letters of a board, and the text around it.
//
// A clue gets three opinions: a small network's, those of the board's glyphs that look like it, and Tesseract's.
// This is the only package that uses Tesseract.
package ocr

import (
	"image"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// Reading is what one token may say. Each list has up to four guesses, best first. Its confidences
// add up to 1 at most, and are all low, or the list is empty, when the ink is no such thing.
type Reading struct {
	Number []mark.Guess // given that it is a number of up to three digits, or "?"
	Letter []mark.Guess // given that it is one letter; always a capital, though the print may be a to g
	Junk   float64      // the chance that it is none of these, or does not stand upright
}

// Reader reads tokens and text. It is slow to start, and serves one goroutine at a time.
type Reader struct {
	tesseract *tesseract
}

// New starts a reader. It fails if Tesseract's English data is not installed.
func New() (*Reader, error) {
	t, err := startTesseract()
	if err != nil {
		return nil, err
	}
	return &Reader{t}, nil
}

// Close frees the reader.
func (r *Reader) Close() { r.tesseract.close() }

// Read reads the tokens of one board together, so that glyphs which look alike vote.
// A token is a crop of one number or letter, dark on white, with nothing else in it.
func (r *Reader) Read(tokens []*image.Gray) []Reading {
	crops, opinions, texts := make([]*network.Crop, len(tokens)), make([]network.Opinion, len(tokens)), make([]scene.Odds, len(tokens))
	for i, token := range tokens {
		crops[i], opinions[i] = study(token)
		texts[i] = opinions[i].Text
	}
	r.Agree(crops, texts)
	readings := make([]Reading, len(tokens))
	for i, opinion := range opinions {
		readings[i] = readingOf(texts[i], opinion.Turns)
	}
	return readings
}

// Glance reads one token by its shape alone. It is cheaper than Read, and safe for concurrent use.
func Glance(token *image.Gray) Reading {
	_, opinion := study(token)
	return readingOf(opinion.Text, opinion.Turns)
}
