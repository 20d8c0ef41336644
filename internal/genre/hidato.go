package genre

import (
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "hidato", Title: "Hidato",
		Aliases: []string{"Hidoku"},
		Needs:   transcribe.NumberMarks,
		Clues:   Clues{Keys: "99 _"},
		Reader:  readHidato,
	}, parse.Hidato, solve.Hidato)
}

// readHidato reads given numbers, of which the first and last may be circled, and blocked cells.
func readHidato(t *transcribe.Transcript) {
	t.Cutouts()
	t.Entries(transcribe.Digits(t.Area()))
	t.ClaimSettings()
	for c := range t.Cells {
		if t.Grid.At(c) != puzzle.Empty {
			t.ClaimOutline(c)
		} else if t.IsGrey(c) {
			t.OffBoard(c)
		}
	}
}
