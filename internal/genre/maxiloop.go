package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "maxi-loop", Title: "Maxi Loop",
		Variants: []string{"extra-regions"},
		Needs:    transcribe.BorderMarks,
		Clues:    Clues{Keys: "99 ?", Fields: "regions"},
		Reader:   readMaxiLoop,
		Link:     link.Form{Names: []string{"maxi"}, Sections: []link.Section{link.NumberedRegions}},
	}, parse.MaxiLoop, solve.MaxiLoop)
}

// readMaxiLoop reads bold regions with a number in some.
func readMaxiLoop(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.Regions()
	t.RegionClues(transcribe.Digits(t.Area()))
}
