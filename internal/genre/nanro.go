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
		Clues:    Clues{Keys: "99 ?", Fields: "regions"},
		Reader:   readNanro,
		Link:     link.Form{Names: []string{"nanro"}, Sections: []link.Section{link.Regions, link.Cells(link.Numbers)}},
	}, parse.Nanro, solve.Nanro)
}

// readNanro reads bold regions and numbers.
func readNanro(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.Regions()
	// Small numbers in corners are left over: they belong to the signpost form, whose rules differ.
	t.SecondColourAnswers()
	t.Clues(transcribe.Digits(t.Area()))
	t.Answered = t.TypedEntries() > t.Longest()
}
