package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "norinori", Title: "Norinori",
		Aliases: []string{"Nori-Nori"},
		Needs:   transcribe.BorderMarks,
		Clues:   Clues{Fields: "regions"},
		Reader:  readNorinori,
		Link:    link.Form{Names: []string{"norinori"}, Sections: []link.Section{link.Regions}},
	}, parse.Norinori, solve.Norinori)
}

// readNorinori reads bold regions.
func readNorinori(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.Regions()
}
