package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "nurikabe", Title: "Nurikabe",
		Needs:  transcribe.NumberMarks,
		Clues:  Clues{Keys: "99 ?"},
		Reader: readNurikabe,
		Link:   link.Form{Names: []string{"nurikabe"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Nurikabe, solve.Nurikabe)
}

// readNurikabe reads the sizes of islands.
func readNurikabe(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.CircledClues(transcribe.Numbers(1, t.Area()))
}
