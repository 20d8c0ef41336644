// Package gridlens finds pencil puzzles in pictures and PDFs, reads and solves them, and draws the answers.
package gridlens

import "time"

// Options steer reading and solving. The zero value works everything out from the input.
type Options struct {
	// What a picture does not say, or says wrongly.
	Genre    string
	Variants []string
	Optimize bool
	Stars    int
	Fleet    []int
	Words    []string

	Timeout  time.Duration // for each puzzle; 0 is no limit
	ReadOnly bool          // give records the status "read" and no solution
	Password string        // of a locked PDF
	DebugDir string        // where to write pictures of what each stage saw
}
