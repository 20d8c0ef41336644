package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "kurodoko", Title: "Kurodoko",
		Aliases: []string{"Kuromasu", "Range"},
		Needs:   transcribe.NumberMarks,
		Clues:   Clues{Keys: "99 ?"},
		Reader:  readKurodoko,
		Link:    link.Form{Names: []string{"kurodoko"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Kurodoko, solve.Kurodoko)
}

// readKurodoko reads sight counts, in circles or not.
func readKurodoko(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.CircledClues(transcribe.Numbers(1, t.Scene.Rows+t.Scene.Cols-1))
}
