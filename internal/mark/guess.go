// Package mark describes what is printed on a board, without saying what it means.
// It is free of cgo, so that parsers test without OpenCV.
package mark

// Guess is one reading of some ink.
type Guess struct {
	Text       string
	Confidence float64 // the chance that it is right
}
