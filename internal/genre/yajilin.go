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
		Name: "yajilin", Title: "Yajilin",
		Aliases: []string{"Yajirin", "Arrow Ring"},
		Needs:   transcribe.PointerMarks | transcribe.ShadeMarks,
		Clues:   Clues{Keys: "9 ? N^ N> Nv N< #"},
		Reader:  readYajilin,
		Link:    link.Form{Names: []string{"yajilin", "yajirin"}, Looks: "b", Sections: []link.Section{link.Cells(link.YajilinClues)}},
	}, parse.Yajilin, solve.Yajilin)
}

// readYajilin reads numbers with arrows, and blocked cells without one.
func readYajilin(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer | transcribe.ShadingAnswer
	clueShade := scene.Nothing
	block := func(c puzzle.Cell, token string) {
		t.Grid.Set(c, token)
		t.Claim(scene.In(c), scene.Shade)
		t.ClaimOutline(c)
	}
	for c := range t.Cells {
		if token := t.Pointer(c); token != "" {
			block(c, token)
			clueShade = t.Likely(c, scene.Shade)
		}
	}
	for c := range t.Cells {
		// A bare cell is blocked if it looks like the clues; other shading is the answer.
		tone := clueShade
		if tone == scene.Nothing && yajilinBoldSides(t, c) >= 2 {
			tone = scene.Grey
		}
		if tone != scene.Nothing && !t.HasText(c) && t.Shade(c, tone) == tone {
			block(c, "#")
		}
	}
}

func yajilinBoldSides(t *transcribe.Transcript, c puzzle.Cell) (count int) {
	for _, d := range puzzle.Directions() {
		if t.Bold(c, d) > 0.5 {
			count++
		}
	}
	return count
}
