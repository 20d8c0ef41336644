package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "lits", Title: "LITS",
		Needs:  transcribe.BorderMarks,
		Clues:  Clues{Fields: "regions"},
		Reader: readLITS,
		Link:   link.Form{Names: []string{"lits"}, Sections: []link.Section{link.Regions}},
	}, parse.LITS, solve.LITS)
}

// readLITS reads bold regions.
func readLITS(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.Regions()
}
