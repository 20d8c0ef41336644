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
		Name: "geradeweg", Title: "Geradeweg",
		Aliases: []string{"Straight Loop"},
		Needs:   transcribe.NumberMarks | transcribe.ShapeMarks,
		Clues:   Clues{Keys: "9 o"},
		Reader:  readGeradeweg,
		Link:    link.Form{Names: []string{"geradeweg"}, Sections: []link.Section{link.Cells(link.GeradewegClues)}},
	}, parse.Geradeweg, solve.Geradeweg)
}

// readGeradeweg reads numbers, in circles or not, and empty circles.
func readGeradeweg(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	for c := range t.Cells {
		token := t.Clue(c, transcribe.Numbers(1, t.Longest()))
		if t.Shape(c, scene.WhiteCircle, scene.GreyCircle) != scene.Nothing && (token == puzzle.Empty || token == "?") {
			token = "o"
		}
		t.Grid.Set(c, token)
	}
}
