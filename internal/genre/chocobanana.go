package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "choco-banana", Title: "Choco Banana",
		Aliases:  []string{"cbanana"},
		Variants: []string{"even-odd"},
		Needs:    transcribe.NumberMarks,
		Clues:    Clues{Keys: "99 ?"},
		Reader:   readChocoBanana,
		Link:     link.Form{Names: []string{"cbanana"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.ChocoBanana, solve.ChocoBanana)
}

// readChocoBanana reads area sizes.
func readChocoBanana(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.Clues(transcribe.Numbers(1, t.Area()))
}
