package genre

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "kakuro", Title: "Kakuro",
		Aliases: []string{"Cross Sums"},
		Needs:   transcribe.SlashMarks,
		Clues:   Clues{Keys: "99 N/N #"},
		Reader:  readKakuro,
		Link:    link.Form{Names: []string{"kakuro"}, Sections: []link.Section{link.KakuroBlocks}},
	}, parse.Kakuro, solve.Kakuro)
}

// readKakuro reads the sums in blocks. The board is its open cells, and the row and column before them.
func readKakuro(t *transcribe.Transcript) {
	open := kakuroOpenCells(t)
	if len(open) == 0 {
		t.Problem(puzzle.Cell{}, "found no open cells between sums")
		return
	}
	first, _ := scene.Bounds(open)
	t.Reframe(append(slices.Clip(open), first.Add(-1, -1)))
	isOpen := puzzle.NewGrid(t.Scene.Rows, t.Scene.Cols, false)
	for _, c := range open {
		isOpen.Set(c.Add(1-first.Row, 1-first.Col), true)
	}
	t.SecondColourEntries()
	t.ClaimAll(transcribe.AllBorders | transcribe.AllOutside)
	var runs, bare []puzzle.Cell
	for c, open := range isOpen.All() {
		t.Claim(scene.In(c), scene.Shade, scene.Slash)
		if open {
			continue
		}
		t.Claim(scene.In(c), scene.Shape, scene.Pointer)
		t.Claim(scene.Corner(c), scene.FallingLink)
		t.Claim(scene.Corner(c.Add(1, 1)), scene.FallingLink)
		var sums []string
		for _, d := range []puzzle.Direction{puzzle.Down, puzzle.Right} {
			length, sum := 0, puzzle.Empty
			for n := c.Step(d); isOpen.At(n); n = n.Step(d) {
				length++
			}
			if length > 0 {
				sum = t.HalfClue(c, d, transcribe.Alphabet{Low: length * (length + 1) / 2, High: length * (19 - length) / 2})
			}
			if sums = append(sums, sum); length > 1 {
				if runs = append(runs, c); sum == puzzle.Empty {
					bare = append(bare, c)
				}
			}
		}
		t.Grid.Set(c, strings.Replace(strings.Join(sums, "/"), "./.", puzzle.Shaded, 1))
	}
	t.ExpectClues("sum", bare, len(runs))
}

// kakuroOpenCells returns the cells without a slash that have the shade of those which follow one.
func kakuroOpenCells(t *transcribe.Transcript) (open []puzzle.Cell) {
	s := t.Scene
	slashed := func(c puzzle.Cell) float64 { return s.At(scene.In(c), scene.Slash).Something() }
	votes := map[string]float64{}
	for _, spot := range s.Spots {
		c, next := spot.Cell(), spot.Cell().Step(puzzle.Down)
		if spot.Offset().X > spot.Offset().Y {
			next = c.Step(puzzle.Right)
		}
		votes[t.Likely(next, scene.Shade)] += spot.Kind.Something() * slashed(c) * (1 - slashed(next))
	}
	shade := scene.Rank(votes).Best()
	for c := range s.Cells(0) {
		chance := s.At(scene.In(c), scene.Place).Of(scene.Yes) * s.At(scene.In(c), scene.Shade).Of(shade) * (1 - slashed(c))
		if t.Is(transcribe.Key{Cell: c, Part: "cell"}, chance, "open", "a block") {
			open = append(open, c)
		}
	}
	return open
}
