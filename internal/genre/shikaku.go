package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "shikaku", Title: "Shikaku",
		Aliases: []string{"Rectangles"},
		Needs:   transcribe.NumberMarks,
		Clues:   Clues{Keys: "99 ?"},
		Reader:  readShikaku,
		Link:    link.Form{Names: []string{"shikaku"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Shikaku, solve.Shikaku)
}

// readShikaku reads the areas of rectangles.
func readShikaku(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer
	t.CircledClues(transcribe.Numbers(1, t.Area()))
}
