package puzzle

// Attempt is a puzzle with as much of an answer as someone has made.
type Attempt struct {
	Puzzle   Spec      `json:"puzzle"`
	Solution *Solution `json:"solution,omitempty"` // for a hint, "." is undecided
	Marks    []Mark    `json:"marks,omitempty"`    // these can also rule things out
}

// Outcome says what a hint or a check came to. Where the puzzle is at fault, it is the record's status.
type Outcome string

// The outcomes of a sound puzzle.
const (
	OutcomeStep     Outcome = "step"
	OutcomeComplete Outcome = "complete"
	OutcomeMistake  Outcome = "mistake"
	OutcomeRight    Outcome = "right"
	OutcomeWrong    Outcome = "wrong"
)

// Advice is a hint, with the attempt to ask the next one from.
type Advice struct {
	Format  int     `json:"format"`
	Status  Outcome `json:"status"`
	Message string  `json:"message"`
	Hint    *Hint   `json:"hint,omitempty"`
	Attempt
}

// Verdict says whether an answer is right, and which rules it breaks.
type Verdict struct {
	Format     int         `json:"format"`
	Status     Outcome     `json:"status"`
	Message    string      `json:"message"`
	Violations []Violation `json:"violations,omitempty"`
}
