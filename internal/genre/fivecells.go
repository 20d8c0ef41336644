package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "five-cells", Title: "Five Cells",
		Aliases: []string{"Faibuseruzu", "Solomon's Keep"},
		Needs:   transcribe.NumberMarks | transcribe.GapMarks | transcribe.ShadeMarks,
		Clues:   Clues{Keys: "9 ? _"},
		Reader:  readFiveCells,
		Link:    link.Form{Names: []string{"fivecells"}, Sections: []link.Section{link.Cells(link.FiveCellsClues)}},
	}, parse.FiveCells, solve.FiveCells)
}

// readFiveCells reads border counts.
func readFiveCells(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer
	t.Cutouts()
	t.Clues(transcribe.Numbers(0, 4))
}
