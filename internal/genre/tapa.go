package genre

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "tapa", Title: "Tapa",
		Variants:  []string{"palindrome"},
		Optimizer: "As many cells as possible are shaded.",
		Needs:     transcribe.NumberMarks,
		Reader:    readTapa,
		Link:      link.Form{Names: []string{"tapa"}, Sections: []link.Section{link.Cells(link.TapaClues)}},
	}, parse.Tapa, solve.Tapa)
}

// readTapa reads one to four numbers a cell.
func readTapa(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	for c, cell := range t.Cells {
		if cell.Ink == nil || cell.Ink.Cluster == nil {
			t.Grid.Set(c, t.Clue(c, transcribe.Numbers(0, 8)))
			continue
		}
		var runs []string
		for i, guesses := range cell.Ink.Cluster {
			if text, ok := t.Symbol(transcribe.Key{Cell: c, Part: fmt.Sprint("number ", i+1)}, cell.Ink, guesses, transcribe.Numbers(1, 5)); ok && text != puzzle.Empty {
				runs = append(runs, text)
			}
		}
		if len(runs) == len(cell.Ink.Cluster) {
			slices.Sort(runs)
			t.Grid.Set(c, strings.Join(runs, ","))
			t.Claim(c, transcribe.InkPart)
		}
	}
}
