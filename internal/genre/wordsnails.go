package genre

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "word-snails", Title: "Word Snails",
		Aliases:   []string{"Words Snails", "Word Snail", "Words In Order"},
		Optimizer: "The largest area of unused cells, joined by their edges, is as small as possible.",
		Needs:     transcribe.BorderMarks,
		Clues:     Clues{Keys: "A-Z - _", Fields: "words snails"},
		Reader:    readWordSnails,
	}, parse.WordSnails, solve.WordSnails)
}

// readWordSnails reads the corridors between bold walls, given letters, dashes and the word list.
func readWordSnails(t *transcribe.Transcript) {
	t.Cutouts()
	snailCorridors(t)
	t.GivenLetters()
	snailDashes(t)
	t.Words()
}

// snailDashes reads the cells that stay unused. A short hyphen may be seen as a dot.
func snailDashes(t *transcribe.Transcript) {
	for c := range t.Cells {
		if t.Shape(c, scene.Minus, scene.MiddleDot) != scene.Nothing {
			t.Grid.Set(c, puzzle.Unused)
		}
	}
}

// snailCorridors follows each corridor from its outer end.
func snailCorridors(t *transcribe.Transcript) {
	t.ClaimAll(transcribe.AllBorders)
	ways := map[puzzle.Cell][]puzzle.Cell{}
	areas := t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		next := c.Step(d)
		if t.IsBold(c, d) {
			return true
		}
		ways[c], ways[next] = append(ways[c], next), append(ways[next], c)
		return false
	})
	for _, cells := range puzzle.RegionCells(areas) {
		inner := func(c puzzle.Cell) bool {
			return !slices.ContainsFunc([]puzzle.Cell{c.Add(-1, 0), c.Add(1, 0), c.Add(0, -1), c.Add(0, 1)}, func(n puzzle.Cell) bool { return areas.At(n) != areas.At(c) })
		}
		ends := slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return len(ways[c]) == 2 })
		if len(ends) != 2 || len(ways[ends[0]])+len(ways[ends[1]]) != 2 || inner(ends[0]) == inner(ends[1]) {
			t.Problem(cells[0], "the walls %s do not make a snail", t.Place(cells[0]))
			continue
		}
		snail := slices.DeleteFunc(ends, inner)
		for len(snail) < len(cells) {
			next := ways[snail[len(snail)-1]]
			snail = append(snail, next[slices.IndexFunc(next, func(c puzzle.Cell) bool { return !slices.Contains(snail, c) })])
		}
		t.Spec.Snails = append(t.Spec.Snails, snail)
	}
}
