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
		Name: "fillomino", Title: "Fillomino",
		Aliases:   []string{"Polyominous", "Allied Occupation", "Filling"},
		Variants:  []string{"x-sums"},
		Optimizer: "As many regions as possible are rectangles. Squares and single cells count.",
		Needs:     transcribe.NumberMarks,
		Reader:    readFillomino,
		Link:      link.Form{Names: []string{"fillomino"}, Sections: []link.Section{link.Cells(link.Numbers), link.NoWalls}},
	}, parse.Fillomino, solve.Fillomino)
}

// readFillomino reads region sizes. Some apps draw the borders that the clues alone imply.
func readFillomino(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer
	t.Entries(transcribe.Digits(t.Area()))
	for c, d := range t.InnerEdges {
		if a, b := t.Grid.At(c), t.Grid.At(c.Step(d)); a != puzzle.Empty || b != puzzle.Empty {
			if a != b && (a == "1" || b == "1" || a != puzzle.Empty && b != puzzle.Empty) {
				t.Claim(c, d.String())
			}
		}
	}
}
