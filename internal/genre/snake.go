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
		Name: "snake", Title: "Snake",
		Aliases:   []string{"Schlange"},
		Variants:  []string{"first-seen", "regions", "clone"},
		Optimizer: "The snake is as long as possible.",
		Needs:     transcribe.ShapeMarks | transcribe.ShadeMarks | transcribe.OutsideMarks | transcribe.BorderMarks,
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
	var squares []puzzle.Cell
	for c, cell := range t.Cells {
		part := t.Circle(c)
		if cell.Shade == puzzle.Black || cell.Plate != nil && cell.Plate.Kind == puzzle.Square {
			squares = append(squares, c)
		}
		if !t.Has("regions") {
			t.Grid.Set(c, transcribe.Prefixed(part, puzzle.Empty))
			continue
		}
		if cell.Plate != nil && cell.Plate.Kind == puzzle.Circle {
			t.Claim(c, transcribe.PlatePart)
			part = "@"
		}
		t.Grid.Set(c, transcribe.Prefixed(part, t.Clue(c, transcribe.Alphabet{High: t.Area()})))
	}
	for _, c := range squares {
		if len(squares) <= 2 {
			t.Grid.Set(c, "@")
			t.Claim(c, transcribe.PlatePart, transcribe.ShadePart)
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
