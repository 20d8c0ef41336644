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
		Name: "hitori", Title: "Hitori",
		Aliases: []string{"Singles"},
		Needs:   transcribe.NumberMarks,
		Clues:   Clues{Keys: "99 ?"},
		Reader:  readHitori,
		Link:    link.Form{Names: []string{"hitori"}, Sections: []link.Section{link.HitoriNumbers}},
	}, parse.Hitori, solve.Hitori)
}

// readHitori reads a number in every cell.
func readHitori(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	// Rows of ruled numbers may be taken for a Nonogram's clues, but here they are all cells.
	t.Reframe([]puzzle.Cell{{}, {Row: t.Scene.Rows - 1, Col: t.Scene.Cols - 1}})
	t.Clues(transcribe.Digits(2 * t.Longest()))
	for c := range t.Cells {
		if t.Grid.At(c) == puzzle.Empty && t.Likely(c, scene.Shade) == scene.Nothing {
			t.Problem(c, "found no number %s", t.Place(c))
		}
	}
}
