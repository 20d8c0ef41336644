package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "slitherlink", Title: "Slitherlink",
		Aliases:   []string{"Fences", "Loopy", "Rundweg", "Loop the Loop"},
		Optimizer: "As few as possible of the cells without a clue have the loop on exactly three sides.",
		Needs:     transcribe.NumberMarks,
		Clues:     Clues{Keys: "9 ?"},
		Reader:    readSlitherlink,
		Link:      link.Form{Names: []string{"slither", "slitherlink"}, Sections: []link.Section{link.SlitherlinkClues}},
	}, parse.Slitherlink, solve.Slitherlink)
}

// readSlitherlink reads numbers among dots, or on a faint grid.
func readSlitherlink(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer | transcribe.ShadingAnswer
	t.ClaimAll(transcribe.AllDots)
	t.Certain = !t.Scene.Ruled()
	t.Clues(transcribe.Numbers(0, 4))
}
