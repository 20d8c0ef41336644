// Package glyph tells what character a patch of ink is, with a small neural network over gradient histograms.
// It is plain Go. internal/lab/cmd/trainglyphs makes its weights.
package glyph

import "strings"

// Alphabet lists the characters that the network knows, in the order of their classes.
// A lower-case c is missing because only its size tells it from a capital.
const Alphabet = "0123456789?ABCDEFGHIJKLMNOPQRSTUVWXYZabdefg"

// The classes after the alphabet's, and how many there are in all.
const (
	TwoDigits = len(Alphabet) + iota
	ThreeDigits
	Junk
	Classes
)

// The places of a digit in a number of two or three, and how many there are.
const (
	First = iota
	Middle
	Last
	Places
)

// Place returns the place of digit i, from 0, in a number of count digits.
func Place(i, count int) int {
	if i == count-1 {
		return Last
	}
	return i
}

// Class returns the class of a character, or Junk if it has none.
func Class(char rune) int {
	if char == 'c' {
		char = 'C'
	}
	if i := strings.IndexRune(Alphabet, char); i >= 0 {
		return i
	}
	return Junk
}

// Chances holds the probability of each class.
type Chances [Classes]float64

// Opinion is what the network makes of a shape.
type Opinion struct {
	Chances Chances
	Digits  [Places][10]float64 // the chance of each digit, given that the shape is a number of several
}

// Best returns the likeliest class.
func (c *Chances) Best() int {
	best := 0
	for i, p := range c {
		if p > c[best] {
			best = i
		}
	}
	return best
}

// Normalize scales the chances so that they add up to 1.
func (c *Chances) Normalize() {
	sum := 0.0
	for _, p := range c {
		sum += p
	}
	for i := range c {
		c[i] /= sum
	}
}
