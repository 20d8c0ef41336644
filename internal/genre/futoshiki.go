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
		Name: "futoshiki", Title: "Futoshiki",
		Aliases: []string{"Unequal", "More or Less"},
		Needs:   transcribe.SignMarks,
		Clues:   Clues{Keys: "9", Fields: "inequalities"},
		Reader:  readFutoshiki,
		Link:    link.Form{Names: []string{"minarism"}, Sections: []link.Section{link.Signs}},
	}, parse.Futoshiki, solve.Futoshiki)
}

// readFutoshiki reads given digits, and the signs between cells.
func readFutoshiki(t *transcribe.Transcript) {
	t.Square()
	t.Decoration()
	t.Entries(transcribe.Digits(t.Scene.Rows))
	if t.Inequalities(); len(t.Spec.Inequalities) == 0 {
		t.Problem(puzzle.Cell{}, "the board has no inequality signs")
	}
	for c := range t.Cells { // A small tile looks like a square in its cell.
		if t.Likely(c, scene.Shape) == scene.WhiteSquare {
			t.Claim(scene.In(c), scene.Shape)
		}
	}
}
