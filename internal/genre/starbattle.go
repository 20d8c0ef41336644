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
		Name: "star-battle", Title: "Star Battle",
		Aliases: []string{"Two Not Touch", "Doppelstern"},
		Needs:   transcribe.BorderMarks,
		Clues:   Clues{Fields: "regions stars"},
		Reader:  readStarBattle,
		Link:    link.Form{Names: []string{"starbattle"}, Sections: []link.Section{link.StarCount, link.Regions}},
		Piece:   Piece{puzzle.StarToken, "star", puzzle.Star},
	}, parse.StarBattle, solve.StarBattle)
}

// readStarBattle reads bold regions, and the star count if it is printed.
func readStarBattle(t *transcribe.Transcript) {
	t.Answer = transcribe.SymbolsAnswer
	t.Decoration()
	if regions := len(puzzle.RegionCells(t.Regions())); regions != t.Scene.Rows {
		t.Problem(puzzle.Cell{}, "found %d regions on a board of %d rows", regions, t.Scene.Rows)
	}
	if t.Spec.Stars = t.Given.Stars; t.Spec.Stars > 0 {
		return
	}
	if t.Spec.Stars = t.Total("star count"); t.Spec.Stars > 0 {
		return
	}
	t.Gap = &transcribe.Gap{Field: "stars"}
	for stars := 1; stars <= (t.Scene.Rows+1)/4; stars++ {
		t.Gap.Fills = append(t.Gap.Fills, func(spec *puzzle.Spec) { spec.Stars = stars })
	}
}
