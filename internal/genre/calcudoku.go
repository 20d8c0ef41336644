package genre

import (
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "calcudoku", Title: "Calcudoku",
		Aliases: []string{"Inkies", "KenKen", "TomTom", "Keen", "Mathdoku", "Kendoku"},
		Needs:   transcribe.BorderMarks,
		Clues:   Clues{Keys: "99 ? N+ N- N* N/", Fields: "regions"},
		Reader:  readCalcudoku,
	}, parse.Calcudoku, solve.Calcudoku)
}

// readCalcudoku reads bold cages, each with a number and perhaps an operation.
func readCalcudoku(t *transcribe.Transcript) {
	const highest = 99999
	t.Square()
	t.Decoration()
	t.SecondColourEntries()
	cages := puzzle.RegionCells(t.Regions())
	// Where most cages show their operation, one without it has been misread.
	lead := 0
	for _, spot := range t.Scene.Spots {
		if strings.ContainsAny(spot.Text.Best(), puzzle.Operations+"X") && spot.Kind.Best() == scene.Clue {
			lead += 2
		}
	}
	for _, cells := range cages {
		lead -= min(len(cells)-1, 1)
	}
	var bare []puzzle.Cell
	for _, cells := range cages {
		alphabet := transcribe.Alphabet{High: highest, Signs: puzzle.Operations, Signed: len(cells) > 1 && lead > 0}
		clued := false
		for _, c := range cells {
			if token := t.RegionClue(c, alphabet); token != puzzle.Empty {
				t.Grid.Set(c, token)
				clued = true
			}
		}
		if !clued {
			bare = append(bare, cells[0])
		}
	}
	t.ExpectClues("clue for the cage", bare, len(cages))
	if 2*len(bare) > len(cages) && lead <= 0 {
		t.Problem(puzzle.Cell{}, "most of the cages have no clue")
	}
}
