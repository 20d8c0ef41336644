package genre

import (
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "binairo", Title: "Binairo",
		Aliases: []string{"Binario", "Takuzu", "Binary", "Unruly"},
		Needs:   transcribe.NumberMarks | transcribe.ShapeMarks | transcribe.ShadeMarks,
		Clues:   Clues{Keys: "0 1"},
		Reader:  readBinairo,
	}, parse.Binairo, solve.Binairo)
}

// readBinairo reads digits, white and black figures, or black cells with dots for the white ones.
func readBinairo(t *transcribe.Transcript) {
	t.Decoration()
	t.SecondColourEntries()
	white := []string{scene.WhiteCircle, scene.WhiteSquare}
	for c := range t.Cells {
		if t.Likely(c, scene.Shade) == scene.Black {
			white = append(white[:2], scene.MiddleDot, scene.SmallDisc)
		}
	}
	for c := range t.Cells {
		// Digits may stand in circles, but a white circle alone is easily taken for a 0, which it means anyway.
		if t.Grid.Set(c, t.Clue(c, transcribe.Alphabet{High: 1})); t.Grid.At(c) != puzzle.Empty {
			t.ClaimSetting(c)
			continue
		}
		switch {
		case t.Shade(c, scene.Black) == scene.Black, t.HasShape(c, "black figure", scene.BlackCircle, scene.BlackSquare):
			t.Grid.Set(c, "1")
		case t.HasShape(c, "white figure", white...):
			t.Grid.Set(c, "0")
		default:
			continue
		}
		t.ClaimFigure(c)
	}
}
