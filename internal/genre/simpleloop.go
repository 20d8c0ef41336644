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
		Name: "simple-loop", Title: "Simple Loop",
		Needs:  transcribe.ShadeMarks | transcribe.GapMarks | transcribe.ShapeMarks,
		Clues:  Clues{Keys: "#"},
		Reader: readSimpleLoop,
		Link:   link.Form{Names: []string{"simpleloop"}, Sections: []link.Section{link.Optional(link.Flags("#"))}},
	}, parse.SimpleLoop, solve.SimpleLoop)
}

// readSimpleLoop reads blocked cells, filled or left out.
func readSimpleLoop(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.Notches()
	for c, wall := range t.Walls().All() {
		if wall || !t.OnBoard(c) {
			t.Grid.Set(c, puzzle.Shaded)
		}
	}
}
