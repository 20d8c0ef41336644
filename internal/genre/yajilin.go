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
		Name: "yajilin", Title: "Yajilin",
		Aliases: []string{"Yajirin", "Arrow Ring"},
		Needs:   transcribe.PointerMarks | transcribe.ShadeMarks,
		Reader:  readYajilin,
		Link:    link.Form{Names: []string{"yajilin", "yajirin"}, Looks: "b", Sections: []link.Section{link.Cells(link.YajilinClues)}},
	}, parse.Yajilin, solve.Yajilin)
}

// readYajilin reads numbers with arrows, and blocked cells without one.
func readYajilin(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer | transcribe.ShadingAnswer
	clueShade := puzzle.White
	for c, cell := range t.Cells {
		if token := t.Pointer(c); token != "" {
			t.Grid.Set(c, token)
			t.Claim(c, transcribe.ShadePart)
			t.ClaimOutline(c)
			clueShade = cell.Shade
		}
	}
	for c, cell := range t.Cells {
		// A bare cell is blocked if it looks like the clues; other shading is the answer.
		if cell.Ink == nil && cell.Shade != puzzle.White && (cell.Shade == clueShade || cell.Shade == puzzle.Grey && yajilinBoldSides(t, c) >= 2) {
			t.Grid.Set(c, "#")
			t.Claim(c, transcribe.ShadePart)
			t.ClaimOutline(c)
		}
	}
}

func yajilinBoldSides(t *transcribe.Transcript, c puzzle.Cell) int {
	n := 0
	for _, d := range puzzle.Directions() {
		if t.Board.Edge(c, d).Bold > 0.5 {
			n++
		}
	}
	return n
}
