package genre

import (
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "tapa", Title: "Tapa",
		Variants:  []string{"palindrome"},
		Optimizer: "As many cells as possible are shaded.",
		Needs:     transcribe.NumberMarks,
		Clues:     Clues{Keys: "9 ? N,N"},
		Reader:    readTapa,
		Link:      link.Form{Names: []string{"tapa"}, Sections: []link.Section{link.Cells(link.TapaClues)}},
	}, parse.Tapa, solve.Tapa)
}

// readTapa reads one to four numbers a cell.
func readTapa(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	for c := range t.Cells {
		if runs := t.Cluster(c, transcribe.Numbers(0, 8)); len(runs) > 0 {
			t.Grid.Set(c, strings.Join(runs, ","))
		}
	}
}
