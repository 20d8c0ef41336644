package genre

import (
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "regional-loop", Title: "Regional Loop",
		Needs:  transcribe.BorderMarks,
		Clues:  Clues{Keys: "o", Fields: "regions"},
		Reader: readRegionalLoop,
	}, parse.RegionalLoop, solve.RegionalLoop)
}

// readRegionalLoop reads bold regions and circles.
func readRegionalLoop(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.Regions()
	for c := range t.Cells {
		if t.Circle(c) != "" {
			t.Grid.Set(c, "o")
		}
	}
}
