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
}
