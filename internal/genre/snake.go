package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "snake", Title: "Snake",
		Aliases:   []string{"Schlange"},
		Variants:  []string{"first-seen", "regions", "clone"},
		Optimizer: "The snake is as long as possible.",
		Needs:     transcribe.ShapeMarks | transcribe.ShadeMarks | transcribe.OutsideMarks | transcribe.BorderMarks,
		Clues:     Clues{Keys: "oN @N", Fields: "sides"},
		Reader:    readSnake,
		Link:      link.Form{Names: []string{"snake"}, Sections: []link.Section{link.PairsOfFlags("o", "@"), link.LaneClues}},
	}, parse.Snake, solve.Snake)
}

// readSnake reads circles or given ends, clues outside the board, and numbered regions if there are any.
func readSnake(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer | transcribe.LinesAnswer
	if len(t.HeavyEdges()) >= 4 {
		t.Shows("regions")
	}
	var black []puzzle.Cell
	for c := range t.Cells {
		part := ""
		switch shape := t.Shape(c, scene.WhiteCircle, scene.BlackCircle, scene.GreyCircle, scene.BlackSquare); {
		case shape == scene.WhiteCircle && !t.Has("regions"):
			part = "o"
		case shape != scene.Nothing:
			part = "@"
		case t.Likely(c, scene.Shade) == scene.Black:
			black = append(black, c)
		}
		clue := puzzle.Empty
		if t.Has("regions") {
			clue = t.RegionClue(c, transcribe.Alphabet{High: t.Area()})
		}
		t.Grid.Set(c, transcribe.Prefixed(part, clue))
	}
	for _, c := range black {
		if len(black) <= 2 && t.Shade(c, scene.Black) == scene.Black { // More are an answer.
			t.Grid.Set(c, "@")
		}
	}
	switch {
	case t.Has("first-seen"):
		t.Sides(transcribe.Numbers(0, t.Longest()))
	case t.Has("regions"):
		t.Regions()
		fallthrough
	default:
		t.LaneClues(transcribe.Numbers(0, t.Longest()))
	}
}
