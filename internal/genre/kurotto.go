package genre

import (
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "kurotto", Title: "Kurotto",
		Needs:  transcribe.ShapeMarks,
		Clues:  Clues{Keys: "99 ?"},
		Reader: readKurotto,
		Link:   link.Form{Names: []string{"kurotto"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Kurotto, solve.Kurotto)
}

// readKurotto reads circles, with or without a number.
func readKurotto(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	for c := range t.Cells {
		if t.HasShape(c, "circle", scene.WhiteCircle, scene.GreyCircle) {
			t.Grid.Set(c, strings.Replace(t.Clue(c, transcribe.Numbers(0, t.Area())), puzzle.Empty, "?", 1))
		}
	}
}
