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
		Name: "skyscrapers", Title: "Skyscrapers",
		Aliases:   []string{"Skyscraper", "Towers", "Wolkenkratzer"},
		Optimizer: "The clues that are missing from the empty circles add up to as much as possible.",
		Needs:     transcribe.OutsideMarks | transcribe.NumberMarks,
		Clues:     Clues{Keys: "9 o", Fields: "sides"},
		Reader:    readSkyscrapers,
		Link: link.Form{
			Names:    []string{"skyscrapers", "skyscraper", "building"},
			Sections: []link.Section{link.FourSides, link.Optional(link.Cells(link.Numbers))},
		},
	}, parse.Skyscrapers, solve.Skyscrapers)
}

// readSkyscrapers reads clues on four sides, circles for missing ones, and given heights.
func readSkyscrapers(t *transcribe.Transcript) {
	t.Square()
	t.Decoration()
	t.Entries(transcribe.Digits(t.Scene.Rows))
	for _, side := range puzzle.Directions() {
		tokens := t.OutsideRow(side, 1, transcribe.Digits(t.Scene.Rows))
		for i, c := range t.Scene.Lane(side, 1) {
			if tokens[i] == puzzle.Empty && t.Spec.Optimize && t.Circle(c) == "o" {
				tokens[i] = "o"
			}
		}
		t.SetSide(side, tokens)
	}
	t.AllSidesInView()
}
