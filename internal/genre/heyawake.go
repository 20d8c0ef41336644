package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "heyawake", Title: "Heyawake",
		Needs:  transcribe.BorderMarks,
		Clues:  Clues{Keys: "99 ?", Fields: "regions"},
		Reader: readHeyawake,
		Link:   link.Form{Names: []string{"heyawake"}, Sections: []link.Section{link.Rooms}},
	}, parse.Heyawake, solve.Heyawake)
}

// readHeyawake reads bold rooms with a number in some.
func readHeyawake(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.Regions()
	t.RegionClues(transcribe.Alphabet{High: t.Area()})
}
