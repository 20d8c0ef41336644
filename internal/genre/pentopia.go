package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "pentopia", Title: "Pentopia",
		Optimizer: "The arrows pass over as few unshaded cells as possible before they reach a shaded one, added up over all arrows.",
		Needs:     transcribe.CrossMarks,
		Clues:     Clues{Keys: "&^ &> &v &< ?"},
		Reader:    readPentopia,
		Link: link.Form{
			Names:    []string{"pentopia"},
			Sections: []link.Section{link.UnlessBank(link.Cells(link.PentopiaClues)), link.PentominoBank},
		},
	}, parse.Pentopia, solve.Pentopia)
}

// readPentopia reads crosses of arrows.
func readPentopia(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.ClaimAll(transcribe.AllOutside)
	for c := range t.Cells {
		token := ""
		for _, d := range puzzle.Directions() {
			if t.Take(scene.In(c), scene.Arm(d), scene.Yes) == scene.Yes {
				token += d.Symbol()
			}
		}
		if token != "" {
			t.Grid.Set(c, token)
		}
	}
}
