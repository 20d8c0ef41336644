package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "square-jam", Title: "Square Jam",
		Variants: []string{"inequality"},
		Needs:    transcribe.NumberMarks,
		Clues:    Clues{Keys: "9 ?"},
		Reader:   readSquareJam,
		Link:     link.Form{Names: []string{"squarejam"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.SquareJam, solve.SquareJam)
}

// readSquareJam reads side lengths.
func readSquareJam(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer
	t.Clues(transcribe.Numbers(1, t.Longest()))
}
