package genre

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "magnets", Title: "Magnets",
		Aliases:   []string{"Magnete"},
		Optimizer: "As many cells as possible hold a plus or a minus.",
		Needs:     transcribe.OutsideMarks,
		Clues:     Clues{Keys: "N/N + - #", Fields: "sides regions"},
		Reader:    readMagnets,
		Link: link.Form{
			Names:    []string{"magnets"},
			Sections: []link.Section{link.MagnetCounts, link.Regions, link.Optional(link.MagnetGivens)},
		},
	}, parse.Magnets, solve.Magnets)
}

// readMagnets reads dominoes, and counts that stand two deep or on opposite sides, with a minus sign to tell which is which.
func readMagnets(t *transcribe.Transcript) {
	t.Answer = transcribe.SymbolsAnswer | transcribe.ShadingAnswer
	if dominoes := t.Divide(t.Lined); len(puzzle.RegionCells(dominoes))*2 == t.Area() {
		t.ClaimAll(transcribe.AllBorders)
		t.Spec.Regions = puzzle.FormatRegions(dominoes)
	} else if len(puzzle.RegionCells(t.Regions()))*2 != t.Area() {
		t.Problem(puzzle.Cell{}, "the bold lines do not make dominoes")
	}
	poles := 0
	for c := range t.Cells {
		if pole := t.Shape(c, scene.Plus, scene.Minus); pole != scene.Nothing {
			t.Grid.Set(c, map[string]string{scene.Plus: "+", scene.Minus: "-"}[pole])
			poles++
		}
	}
	t.Answered = 3*poles > t.Area()
	t.Decoration()
	for _, side := range []puzzle.Direction{puzzle.Up, puzzle.Left} {
		type row struct {
			side  puzzle.Direction
			depth int
		}
		count := func(r row) int { return t.OutsideNumbers(r.side, r.depth) }
		pair := slices.MaxFunc([][2]row{{{side, 2}, {side, 1}}, {{side, 1}, {side.Opposite(), 1}}, {{side.Opposite(), 1}, {side.Opposite(), 2}}},
			func(a, b [2]row) int { return count(a[0]) + count(a[1]) - count(b[0]) - count(b[1]) })
		// A row's sign stands at one of its ends. A further one there is another row's.
		plusness := func(r row) (lead float64) {
			cells, along := t.Scene.Lane(r.side, r.depth), puzzle.Right+side/3
			sign := func(c puzzle.Cell) float64 {
				shape := t.Scene.At(scene.In(c), scene.Shape)
				return shape.Of(scene.Plus) - shape.Of(scene.Minus)
			}
			for _, end := range []puzzle.Move{{Cell: cells[0], Direction: along.Opposite()}, {Cell: cells[len(cells)-1], Direction: along}} {
				near := end.Cell.Step(end.Direction)
				lead += sign(near) + (1-math.Abs(sign(near)))*sign(near.Step(end.Direction))
			}
			return lead
		}
		if lead := plusness(pair[0]) - plusness(pair[1]); math.Abs(lead) < 0.5 {
			t.Problem(puzzle.Cell{}, "could not tell which counts are of pluses and which of minuses")
		} else if lead < 0 {
			pair[0], pair[1] = pair[1], pair[0]
		}
		for _, r := range []row{pair[0], pair[1], {side.Opposite(), 1}} {
			if (count(pair[0]) == 0 || count(pair[1]) == 0) && t.OutOfView(r.side, r.depth) {
				t.CluesCutOff(r.side)
			}
		}
		a := transcribe.Alphabet{High: (t.Longest() + 1) / 2}
		tokens := t.OutsideRow(pair[0].side, pair[0].depth, a)
		for i, minus := range t.OutsideRow(pair[1].side, pair[1].depth, a) {
			tokens[i] += "/" + minus
		}
		t.SetSide(side, tokens)
	}
}
