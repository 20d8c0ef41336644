package genre

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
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

// snailDashes reads the cells that stay unused. A thin hyphen is too small to be seen as more than a dot.
func snailDashes(t *transcribe.Transcript) {
	var dashes, dots []puzzle.Cell
	var heights, middles []float64
	for c, cell := range t.Cells {
		if ink := cell.Ink; ink != nil && (ink.Dash || ink.Height < 0.2 && ink.Width > 1.4*ink.Height) {
			dashes, heights, middles = append(dashes, c), append(heights, ink.Height), append(middles, ink.Centre.Y)
		} else if ink == nil && cell.Dot {
			dots = append(dots, c)
		}
	}
	// A hair or a speck of dust is seldom just like the dashes, or just where they stand.
	unsure := func(c puzzle.Cell) {
		t.Grid.Set(c, t.Choose(transcribe.Key{Cell: c, Part: "dash"}, transcribe.OptionOf(puzzle.Unused, 0.6), transcribe.Option{Guess: mark.Guess{Text: puzzle.Empty, Confidence: 0.4}, RivalOnly: true}))
	}
	for _, c := range dashes {
		t.Grid.Set(c, puzzle.Unused)
		t.Claim(c, transcribe.InkPart)
		if ink := t.Board.At(c).Ink; math.Hypot(ink.Centre.X-0.5, ink.Centre.Y-transcribe.Median(middles)) > 0.07 || math.Abs(ink.Height-transcribe.Median(heights)) > 0.05 {
			unsure(c)
		}
	}
	for _, c := range dots {
		if len(dots) <= len(dashes) {
			unsure(c)
		} else if 2*len(dots) < t.Area() {
			t.Grid.Set(c, puzzle.Unused)
		}
	}
}

// snailCorridors follows each corridor from its outer end.
func snailCorridors(t *transcribe.Transcript) {
	t.Claimed[transcribe.AllBorders] = true
	ways := map[puzzle.Cell][]puzzle.Cell{}
	areas := t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		next := c.Step(d)
		if t.Grid.At(next) == puzzle.OffBoard || t.IsBold(transcribe.Key{Cell: c, Part: d.String() + " side"}, t.Board.Edge(c, d).Bold) {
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
