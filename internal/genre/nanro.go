package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "nanro", Title: "Nanro",
		Variants: []string{"non-consecutive"},
		Needs:    transcribe.BorderMarks,
		Reader:   readNanro,
		Link:     link.Form{Names: []string{"nanro"}, Sections: []link.Section{link.Regions, link.Cells(link.Numbers)}},
	}, parse.Nanro, solve.Nanro)
}

// readNanro reads bold regions and numbers.
func readNanro(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.Regions()
	t.Clues(transcribe.Digits(t.Area()))
	for c, cell := range t.Cells {
		// Small numbers in corners belong to the signpost form, whose rules differ.
		if cell.Ink != nil && cell.Ink.Height < 0.36 && cell.Ink.Centre.Y < 0.36 {
			t.Problem(c, "the small number %s is not a Nanro clue", t.Place(c))
			break
		}
	}
}
