package sat

import "errors"

// ErrTooLarge reports a formula that would take too much memory.
var ErrTooLarge = errors.New("the puzzle needs more than 1 GB of memory to solve; look for missing clues, or try a smaller board")

// The engine cannot be asked for its memory, so that is estimated from the formula. The
// prices cover its tables as they double, the copy that it makes to collect garbage, and our own side.
const (
	variableBytes = 450
	clauseBytes   = 130
	literalBytes  = 8

	largeBytes = 32 << 20  // from here on, the engine is slow to stop and to free
	maxBytes   = 750 << 20 // the rest of 1 GB is for learnt clauses
)

func (s *Solver) charge(bytes int) {
	if s.bytes += bytes; s.bytes > maxBytes {
		panic(abort{ErrTooLarge})
	}
}
