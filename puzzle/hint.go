package puzzle

// Mark is one decided part of an answer: what a cell holds, or whether a line, border or bridge is there.
// Exactly one of Token, Line, Border and To is set.
type Mark struct {
	Cell   Cell       `json:"cell"`             // a lattice point, for a line along the edges
	Token  string     `json:"token,omitempty"`  // Empty says that the cell stays empty
	Line   *Direction `json:"line,omitempty"`   // the way that a line leaves the cell
	Border *Direction `json:"border,omitempty"` // the side of the cell
	Absent bool       `json:"absent,omitempty"` // there is no such line or border, or there are fewer bridges

	To      *Cell `json:"to,omitempty"`      // the island at the other end of a bridge
	Bridges int   `json:"bridges,omitempty"` // with To: at least so many, 1 or 2, join the islands
}

// Bridge returns the bridge that a mark with To speaks of.
func (m Mark) Bridge() Bridge { return Bridge{m.Cell, *m.To, m.Bridges}.Ordered() }

// Hint is the next step from a partial answer. With neither Marks nor Mistakes, the answer is complete.
type Hint struct {
	Marks    []Mark `json:"marks,omitempty"`    // what follows
	Clues    []Clue `json:"clues,omitempty"`    // from these, the rules and the partial answer
	Fewest   bool   `json:"fewest,omitempty"`   // proved: no step follows from fewer clues
	Mistakes []Mark `json:"mistakes,omitempty"` // marks at odds with the solution; no step is given then

	Level   Level    `json:"level,omitempty"`
	Rule    *Reason  `json:"rule,omitempty"`    // the one that forces the marks in the end
	Reasons []Reason `json:"reasons,omitempty"` // the rules that the proof used, Rule among them, in its order
	Look    []Cell   `json:"look,omitempty"`    // where to look; a nudge has nothing else
}

// Level says how much reasoning a step takes.
type Level string

// The levels, from the easiest.
const (
	LevelRule   Level = "rule"    // one rule in one place, and what goes without saying
	LevelChain  Level = "chain"   // several, one after the other
	LevelWhatIf Level = "what-if" // something is supposed, and leads to a broken rule
	LevelSearch Level = "search"  // many cases must be tried
)

// Reason is one rule in one place, as a hint uses it.
type Reason struct {
	Rule    string `json:"rule"`            // a short name that stays the same between releases
	Message string `json:"message"`         // such as "row 4 has no other place for a 7"
	Place   string `json:"place"`           // such as "row 4"
	Cells   []Cell `json:"cells,omitempty"` // they may lie outside the board, as a clue's do
	Basic   bool   `json:"basic,omitempty"` // it goes without saying, as that stars never touch

	If     *Mark  `json:"if,omitempty"`     // what is supposed; here a token may be Absent too
	Broken bool   `json:"broken,omitempty"` // the rule cannot be kept, which refutes If
	Marks  []Mark `json:"marks,omitempty"`  // what follows on the way, if it can be marked
}
