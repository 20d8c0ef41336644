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
		Name: "criss-cross", Title: "Criss Cross",
		Aliases: []string{"Kriss Kross", "Fill-In", "Word Fit"},
		Needs:   transcribe.GapMarks | transcribe.ShadeMarks,
		Clues:   Clues{Keys: "A-Z # _", Fields: "words"},
		Reader:  readCrissCross,
	}, parse.CrissCross, solve.CrissCross)
}

// readCrissCross reads the slots, given letters and the word list.
func readCrissCross(t *transcribe.Transcript) {
	t.Cutouts()
	if len(t.Grid.Where(func(token string) bool { return token == puzzle.OffBoard })) > 0 {
		crissCrossGaps(t)
	}
	t.ClaimAll(transcribe.AllBorders)
	if 8*len(t.Grid.Where(func(token string) bool { return token == puzzle.OffBoard })) < t.Area() {
		t.Problem(puzzle.Cell{}, "the board has no slots")
	}
	t.GivenLetters()
	t.Words()
}

// crissCrossGaps takes the paper between slots off the board. Where all lines are alike, a gap with slots all round it looks like a cell.
func crissCrossGaps(t *transcribe.Transcript) {
	chance := func(c puzzle.Cell) float64 { return t.Scene.At(scene.In(c), scene.Place).Of(scene.Yes) }
	for c := range t.Cells {
		sides, corners, weakest := 0, 0, false
		for _, d := range puzzle.Directions() {
			if t.OnBoard(c.Step(d)) {
				sides++
			}
			if t.OnBoard(c.Step(d).Step(d.Turn(1))) {
				corners++
			}
			// Slots seldom fill a block of four, so its least sure cell is likelier a gap.
			block := []puzzle.Cell{c.Step(d), c.Step(d).Step(d.Turn(1)), c.Step(d.Turn(1))}
			weakest = weakest || chance(c) < 0.9 && !slices.ContainsFunc(block, func(other puzzle.Cell) bool { return !t.OnBoard(other) || chance(other) <= chance(c) })
		}
		if !t.HasText(c) && (weakest || sides == 4 && corners >= 3) && t.Is(transcribe.Key{Cell: c, Part: "enclosed square"}, 0.7, "a gap", "a cell") {
			t.OffBoard(c)
		}
	}
}
