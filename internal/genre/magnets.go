package genre

import (
	"slices"

	"github.com/gridlens/gridlens/internal/link"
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
	t.Claimed[transcribe.AllStubs] = true
	dominoes := t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool { return t.Board.Edge(c, d).Line })
	if len(puzzle.RegionCells(dominoes))*2 == t.Area() {
		t.Claimed[transcribe.AllBorders], t.Spec.Regions = true, puzzle.FormatRegions(dominoes)
	} else if dominoes = t.Regions(); len(puzzle.RegionCells(dominoes))*2 != t.Area() {
		t.Problem(puzzle.Cell{}, "the bold lines do not make dominoes")
	}
	for _, side := range []puzzle.Direction{puzzle.Up, puzzle.Left} {
		type row struct {
			side  puzzle.Direction
			depth int
		}
		count := func(r row) int { _, sure, _ := t.OutsideClues(r.side, r.depth); return sure }
		pair := slices.MaxFunc([][2]row{{{side, 2}, {side, 1}}, {{side, 1}, {side.Opposite(), 1}}, {{side.Opposite(), 1}, {side.Opposite(), 2}}},
			func(a, b [2]row) int { return count(a[0]) + count(a[1]) - count(b[0]) - count(b[1]) })
		// A row's sign stands at one of its ends.
		isMinus := func(r row) bool {
			cells, along := t.OutsideCells(r.side, r.depth), puzzle.Right+side/3
			before, after := cells[0].Step(along.Opposite()), cells[len(cells)-1].Step(along)
			return slices.ContainsFunc([]puzzle.Cell{before, before.Step(along.Opposite()), after, after.Step(along)}, func(c puzzle.Cell) bool {
				ink := t.Board.At(c).Ink
				return ink != nil && ink.Dash && !ink.Faint
			})
		}
		if isMinus(pair[0]) == isMinus(pair[1]) {
			t.Problem(puzzle.Cell{}, "could not tell which counts are of pluses and which of minuses")
		} else if isMinus(pair[0]) {
			pair[0], pair[1] = pair[1], pair[0]
		}
		a := transcribe.Alphabet{High: (t.Longest() + 1) / 2}
		tokens := t.OutsideRow(pair[0].side, pair[0].depth, a)
		for i, minus := range t.OutsideRow(pair[1].side, pair[1].depth, a) {
			tokens[i] += "/" + minus
		}
		t.SetSide(side, tokens)
	}
}
