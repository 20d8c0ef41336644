package genre

import (
	"strconv"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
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
		Clues:     Clues{Keys: "99 ?"},
		Reader:    readFillomino,
		Link:      link.Form{Names: []string{"fillomino"}, Sections: []link.Section{link.Cells(link.Numbers), link.NoWalls}},
	}, parse.Fillomino, solve.Fillomino)
}

// readFillomino reads region sizes. Some apps draw the borders that the clues alone imply.
func readFillomino(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer
	t.Decoration()
	t.Entries(transcribe.Digits(t.Area()))
	same := func(a, b puzzle.Cell) bool { return t.Grid.At(a) == t.Grid.At(b) }
	for _, area := range t.Grid.Areas(func(token string) bool { return token != puzzle.Empty }, same) {
		finished := t.Grid.At(area[0]) == strconv.Itoa(len(area))
		for _, c := range area {
			for _, d := range puzzle.Directions() {
				if n := c.Step(d); t.OnBoard(n) && !same(c, n) && (finished || t.Grid.At(n) != puzzle.Empty) {
					t.Claim(scene.Side(c, d), scene.Line)
				}
			}
		}
	}
}
