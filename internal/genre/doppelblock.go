package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "doppelblock", Title: "Doppelblock",
		Aliases:  []string{"Double Block", "Smashed Sums"},
		Variants: []string{"killer"},
		Needs:    transcribe.OutsideMarks | transcribe.NumberMarks,
		Clues:    Clues{Keys: "9 #", Fields: "sides"},
		Reader:   readDoppelblock,
		Link: link.Form{
			Names:    []string{"doppelblock"},
			Sections: []link.Section{link.LaneClues, link.Optional(link.Cells(link.Numbers))},
		},
	}, parse.Doppelblock, solve.Doppelblock)
}

// readDoppelblock reads sums outside the board, and given numbers.
func readDoppelblock(t *transcribe.Transcript) {
	n := t.Scene.Rows
	t.Answer = transcribe.ShadingAnswer
	t.Square()
	t.Entries(transcribe.Digits(n - 2))
	t.LaneClues(transcribe.Numbers(0, (n-2)*(n-1)/2))
}
