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
		Name: "hashi", Title: "Hashi",
		Aliases: []string{"Bridges", "Hashiwokakero"},
		Needs:   transcribe.IslandMarks | transcribe.ShapeMarks,
		Clues:   Clues{Keys: "9 ?"},
		Reader:  readHashi,
		Link:    link.Form{Names: []string{"hashi", "hashikake", "bridges"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Hashi, solve.Hashi)
}

// readHashi reads numbers in circles, with or without cells around them.
func readHashi(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.CopiedByHand()
	var islands []puzzle.Cell
	for _, spot := range t.Scene.Spots {
		c, at := spot.Cell(), spot.Offset()
		inLine := t.Scene.Has(c) || math.Hypot(at.X-0.5, at.Y-0.5) < 0.2 // Another board's islands are not.
		if inLine && spot.Kind.Something() > 0.5 && t.Scene.At(scene.In(c), scene.Shape).Of(transcribe.Circles()...) > 0.5 {
			islands = append(islands, c)
		}
	}
	if len(islands) < 2 {
		t.Problem(puzzle.Cell{}, "found no islands")
		return
	}
	bridged := slices.DeleteFunc(slices.Clone(islands), func(c puzzle.Cell) bool {
		directions := puzzle.Directions()
		return !slices.ContainsFunc(directions[:], func(d puzzle.Direction) bool { return t.Scene.At(scene.Side(c, d), scene.Link).Something() > 0.5 })
	})
	t.Answered = t.Scene.Loose && 4*len(bridged) > 3*len(islands)
	if t.Scene.Loose { // With no frame, the board reaches as far as its islands do.
		t.Reframe(append(islands, puzzle.Cell{}, puzzle.Cell{Row: t.Scene.Rows - 1, Col: t.Scene.Cols - 1}))
		t.ClaimAll(transcribe.AllDots | transcribe.AllBorders)
		t.Decoration()
		t.Caveat(islands[0], "no cells show where the board ends, so an island may have been missed")
		t.Certain = len(islands) >= 10
	}
	t.CircledClues(transcribe.Digits(8))
}
