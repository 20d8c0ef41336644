package genre

import (
	"slices"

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
		Reader:  readCrissCross,
	}, parse.CrissCross, solve.CrissCross)
}

// readCrissCross reads the slots, given letters and the word list.
func readCrissCross(t *transcribe.Transcript) {
	t.Cutouts()
	if len(t.Grid.Where(func(token string) bool { return token == puzzle.OffBoard })) > 0 {
		crissCrossGaps(t)
	}
	t.Claimed[transcribe.AllBorders] = true
	if 8*len(t.Grid.Where(func(token string) bool { return token == puzzle.OffBoard })) < t.Area() {
		t.Problem(puzzle.Cell{}, "the board has no slots")
	}
	t.GivenLetters()
	t.Words()
}

// crissCrossGaps takes the paper between slots off the board: cells that lack a line, and those that are framed
// like the outline. Where all lines are alike, a cell with slots all round it is likely a gap too.
func crissCrossGaps(t *transcribe.Transcript) {
	frame := t.FrameWeight()
	var weights []float64
	for c, d := range t.InnerEdges {
		if e := t.Board.Edge(c, d); e.Line {
			weights = append(weights, e.Weight)
		}
	}
	slices.Sort(weights)
	if len(weights) == 0 {
		return
	}
	thin := weights[len(weights)/4]
	framed := thin < 0.6*frame
	for c, cell := range t.Cells {
		open, enclosed := false, framed
		for _, d := range puzzle.Directions() {
			e := t.Board.Edge(c, d)
			open, enclosed = open || !e.Line || !e.Dashed && e.Weight < 0.2*thin, enclosed && e.Weight > (thin+frame)/2
		}
		if cell.Ink == nil && (open || enclosed) {
			t.OffBoard(c)
		}
	}
	for c, cell := range t.Cells {
		sides, corners := 0, 0
		for _, d := range puzzle.Directions() {
			if t.OnBoard(c.Step(d)) {
				sides++
			}
			if t.OnBoard(c.Step(d).Step(d.Turn(1))) {
				corners++
			}
		}
		if !framed && cell.Ink == nil && sides == 4 && corners >= 3 && t.Choose(transcribe.Key{Cell: c, Part: "square"}, transcribe.OptionOf("a gap", 0.7), transcribe.OptionOf("a cell", 0.3)) == "a gap" {
			t.OffBoard(c)
		}
	}
}
