package genre

import (
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "liar-loop", Title: "Liar Loop",
		Needs:  transcribe.BorderMarks,
		Clues:  Clues{Keys: "99 ?", Fields: "regions"},
		Reader: readLiarLoop,
	}, parse.LiarLoop, solve.LiarLoop)
}

// readLiarLoop reads bold regions with a number in some.
func readLiarLoop(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.Regions()
	t.RegionClues(transcribe.Digits(t.Area()))
}
