package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "balance-loop", Title: "Balance Loop",
		Aliases:   []string{"Balanced Loop"},
		Optimizer: "The numbers that the blank circles would hold add up to as much as possible.",
		Needs:     transcribe.ShapeMarks,
		Clues:     Clues{Keys: "99 ? oN @N"},
		Reader:    readBalanceLoop,
		Link:      link.Form{Names: []string{"balance"}, Sections: []link.Section{link.Cells(link.BalanceClues)}},
	}, parse.BalanceLoop, solve.BalanceLoop)
}

// readBalanceLoop reads white and black circles, with or without a number.
func readBalanceLoop(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	for c := range t.Cells {
		if circle := t.Circle(c); circle != "" {
			t.Grid.Set(c, transcribe.Prefixed(circle, t.Clue(c, transcribe.Alphabet{Low: 2, High: 2 * t.Longest()})))
		}
	}
}
