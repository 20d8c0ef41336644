// Package mark is a board as package vision hands it out: its scenes, what stands beside it, and a plain view of its
// likeliest marks. The view's fields are released, so they stay, though those that measured ink are now left at zero
// or given a usual value. Genres read the scenes.
package mark

// Guess is one reading of some ink.
type Guess struct {
	Text       string
	Confidence float64 // the chance that it is right
}
