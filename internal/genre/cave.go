package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "cave", Title: "Cave",
		Aliases:  []string{"Corral", "Bag"},
		Variants: []string{"quadruples"},
		Needs:    transcribe.NumberMarks,
		Clues:    Clues{Keys: "99 ?"},
		Reader:   readCave,
		Link:     link.Form{Names: []string{"cave", "bag"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Cave, solve.Cave)
}

// readCave reads sight counts.
func readCave(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer | transcribe.BordersAnswer
	t.Clues(transcribe.Numbers(1, t.Scene.Rows+t.Scene.Cols-1))
}
