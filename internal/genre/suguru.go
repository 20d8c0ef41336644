package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "suguru", Title: "Suguru",
		Aliases: []string{"Kemaru", "Tectonic", "Number Blocks"},
		Needs:   transcribe.BorderMarks,
		Clues:   Clues{Keys: "99", Fields: "regions"},
		Reader:  readSuguru,
		Link:    link.Form{Names: []string{"suguru"}, Sections: []link.Section{link.Regions, link.Cells(link.Numbers), link.NoHoles}},
	}, parse.Suguru, solve.Suguru)
}

// readSuguru reads bold regions and given digits.
func readSuguru(t *transcribe.Transcript) {
	t.Decoration()
	largest := 1
	for _, cells := range puzzle.RegionCells(t.Regions()) {
		largest = max(largest, len(cells))
	}
	t.Entries(transcribe.Digits(largest))
}
