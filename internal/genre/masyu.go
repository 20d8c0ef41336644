package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "masyu", Title: "Masyu",
		Aliases: []string{"Pearl"},
		Needs:   transcribe.ShapeMarks,
		Clues:   Clues{Keys: "o @"},
		Reader:  readMasyu,
		Link:    link.Form{Names: []string{"mashu", "masyu", "pearl"}, Sections: []link.Section{link.PairsOfFlags("o", "@")}},
	}, parse.Masyu, solve.Masyu)
}

// readMasyu reads white and black circles.
func readMasyu(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.Pearls()
}
