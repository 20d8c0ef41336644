package view

import (
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// Hint is advice with all that the page may show of it.
type Hint struct {
	puzzle.Advice
	Argument []string      `json:"argument,omitempty"`
	Nudge    puzzle.Advice `json:"nudge"`
}

// OfHint adds the words of a long step, and the nudge that stands for it.
func OfHint(advice puzzle.Advice) Hint {
	hint := Hint{Advice: advice, Nudge: genre.Nudge(advice)}
	hint.Nudge.Attempt = puzzle.Attempt{}
	if p, err := genre.Parse(advice.Puzzle); err == nil && advice.Hint != nil {
		hint.Argument = p.Argument(*advice.Hint)
	}
	return hint
}
