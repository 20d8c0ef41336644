// Package puzzle holds what every stage shares: geometry, the JSON record, and
// for each genre a typed struct with its rules, its checker and its shapes.
package puzzle

import "slices"

// MaxSide is the most rows or columns that a board may have.
const MaxSide = 128

// Puzzle is a well-formed puzzle of some genre.
type Puzzle interface {
	// Rules states the genre's rules. It may be called on a nil pointer.
	Rules() string
	// Blank returns an empty answer, which shows the layers that an answer has and their sizes.
	Blank() Answer
	// Check names every rule that the answer breaks. It shares no code with the solver.
	Check(Answer) []Violation
	// Clues draws the unsolved board.
	Clues() []Shape
	// Draw draws what a puzzler adds to the board.
	Draw(Answer) []Shape
}

// Optimizer is a Puzzle whose genre has a rule for the best of several answers.
type Optimizer interface {
	Puzzle
	// Objective is the quantity that the rule names, for an answer that passes Check.
	Objective(Answer) int
}

// Stand-ins for a number in a Grid[int] or Sides[int] of clues.
const (
	NoClue  = -1
	Unknown = -2 // "?": a clue whose value is not given
)

// Clue points at one clue. A clue outside the board has a row or column outside it too.
type Clue struct {
	Kind  string `json:"kind"`
	Cells []Cell `json:"cells,omitempty"`
}

// Violation is a broken rule.
type Violation struct {
	Rule    string `json:"rule"` // a short name that stays the same between releases
	Message string `json:"message"`
	Cells   []Cell `json:"cells,omitempty"`
}

// faults collects what a checker finds.
type faults []Violation

func (f *faults) add(rule, message string, cells ...Cell) {
	*f = append(*f, Violation{Rule: rule, Message: message, Cells: slices.Clone(cells)})
}
