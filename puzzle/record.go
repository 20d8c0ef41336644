package puzzle

import "encoding/json"

// Format is the version of the JSON format that this release writes.
const Format = 1

// Status says what became of a puzzle.
type Status string

// The statuses; docs/format.md explains each.
const (
	StatusUnique      Status = "unique"
	StatusRead        Status = "read"
	StatusMultiple    Status = "multiple"
	StatusNone        Status = "none"
	StatusTimeout     Status = "timeout"
	StatusAnswered    Status = "answered"
	StatusUnsupported Status = "unsupported"
	StatusUnreadable  Status = "unreadable"
	StatusError       Status = "error"
)

// The statuses of an answer on paper, besides StatusUnreadable.
const (
	StatusRight   Status = "right"
	StatusPartial Status = "partial"
	StatusWrong   Status = "wrong"
	StatusBlank   Status = "blank"
	StatusMissing Status = "missing" // the sheet does not show the puzzle
)

// Record is the result for one grid, or for an input that gave none.
type Record struct {
	Format  int             `json:"format"`
	ID      json.RawMessage `json:"id,omitempty"`
	Source  string          `json:"source,omitempty"`
	Page    int             `json:"page,omitempty"`
	Title   string          `json:"title,omitempty"`
	Status  Status          `json:"status,omitempty"`
	Message string          `json:"message,omitempty"`
	Corners [][2]float64    `json:"corners,omitempty"`

	// What the page says of the board.
	MaxPoints float64 `json:"max_points,omitempty"`
	Author    string  `json:"author,omitempty"`
	Rules     string  `json:"rules,omitempty"` // as printed, with a line for each paragraph

	Puzzle    *Spec     `json:"puzzle,omitempty"`
	Solution  *Solution `json:"solution,omitempty"`
	Objective *int      `json:"objective,omitempty"`
	Seconds   float64   `json:"seconds,omitempty"`

	// The answer on the page.
	Written  *Solution `json:"written,omitempty"` // the givens and the final entries
	Mistakes []Cell    `json:"mistakes,omitempty"`

	Conflict     []Clue     `json:"conflict,omitempty"`     // none: clues that cannot all hold
	Suspects     []Suspect  `json:"suspects,omitempty"`     // no solution: clues that may be to blame, likeliest first
	Alternatives []Solution `json:"alternatives,omitempty"` // multiple: two of the solutions
	Differences  []Cell     `json:"differences,omitempty"`  // multiple: where those two differ

	Confidence  float64      `json:"confidence,omitempty"`
	Doubts      []Doubt      `json:"doubts,omitempty"`
	Corrections []Correction `json:"corrections,omitempty"`
	Inferred    []string     `json:"inferred,omitempty"` // fields that the picture does not show
	Edited      bool         `json:"edited,omitempty"`   // the puzzle is a person's correction, and not what was read
}

// Suspect is a clue whose change would give a puzzle exactly one solution. It is a guess at the fault, and proves nothing.
type Suspect struct {
	Field   string   `json:"field"`           // of the puzzle
	Cells   []Cell   `json:"cells,omitempty"` // none for a clue without a place, such as a word
	From    string   `json:"from"`
	To      []string `json:"to"` // likeliest first
	Message string   `json:"message"`
}

// Doubt is a place on a picture that could not be read with confidence.
type Doubt struct {
	Cell    Cell     `json:"cell"`
	Choices []string `json:"choices,omitempty"` // likeliest first
	Message string   `json:"message"`
	Digest  string   `json:"digest,omitempty"` // of the marks there, by which a saved record shows that they were edited
}

// Correction is a mark whose runner-up reading was taken, because the first gave no solution.
type Correction struct {
	Cell Cell   `json:"cell"`
	From string `json:"from"`
	To   string `json:"to"`
}
