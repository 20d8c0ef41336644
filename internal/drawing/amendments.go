package drawing

import (
	"fmt"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// Amendments draws what a correction changes in a printed puzzle. Ink on a page cannot be taken away,
// so a clue that goes is struck out, and a new token stands small in the top right corner of its cell.
func Amendments(printed, corrected *puzzle.Spec) []puzzle.Shape {
	if printed == nil || corrected == nil {
		return nil
	}
	const height, right, up, perCharacter, stroke = 0.32, 0.42, 0.28, 0.1, 0.05
	var shapes []puzzle.Shape
	was := Tokens(*printed)
	now := Tokens(*corrected)
	for c := range puzzle.NewGrid(len(corrected.Grid)+2, puzzle.MaxSide+2, false).All() {
		c = c.Add(-1, -1)
		if was[c] == now[c] {
			continue
		}
		if was[c] != "" {
			shapes = append(shapes, puzzle.Shape{Kind: puzzle.Path, Size: stroke, Points: []puzzle.Point{c.Centre().Add(-0.3, 0.25), c.Centre().Add(0.15, -0.1)}})
		}
		if token := now[c]; token != "" {
			shapes = append(shapes, puzzle.Shape{Kind: puzzle.Label, Size: height, Text: token, Points: []puzzle.Point{c.Centre().Add(right-perCharacter*float64(len(token)), -up)}})
		}
	}
	// With the same tokens, the two differ only in their other clues.
	old := *printed
	old.Grid, old.Top, old.Right, old.Bottom, old.Left = corrected.Grid, corrected.Top, corrected.Right, corrected.Bottom, corrected.Left
	before, after := cluesOf(old), cluesOf(*corrected)
	for _, gone := range without(before, after) {
		if gone.Kind != puzzle.GridLine && gone.Kind != puzzle.DashedLine {
			shapes = append(shapes, cross(gone.Points[0].Toward(gone.Points[min(1, len(gone.Points)-1)], 0.5))...)
		}
	}
	if before == nil { // It was malformed, so all is drawn that the tokens do not account for.
		before = cluesOf(puzzle.Spec{Genre: corrected.Genre, Grid: corrected.Grid})
	}
	for _, added := range without(after, before) {
		if added.Kind != puzzle.GridLine && added.Kind != puzzle.DashedLine && added.Kind != puzzle.Label {
			shapes = append(shapes, added)
		}
	}
	return shapes
}

func cluesOf(spec puzzle.Spec) []puzzle.Shape {
	p, err := genre.Parse(spec)
	if err != nil {
		return nil
	}
	return p.Puzzle.Clues()
}

func without(shapes, others []puzzle.Shape) (rest []puzzle.Shape) {
	known := map[string]bool{}
	for _, shape := range others {
		known[fmt.Sprint(shape)] = true
	}
	for _, shape := range shapes {
		if !known[fmt.Sprint(shape)] {
			rest = append(rest, shape)
		}
	}
	return rest
}

// Tokens returns the clues in a puzzle's cells and just outside them, however malformed it is.
func Tokens(spec puzzle.Spec) map[puzzle.Cell]string {
	tokens := map[puzzle.Cell]string{}
	add := func(text string, cellOf func(i int) puzzle.Cell) (count int) {
		fields := strings.Fields(text)
		for i, token := range fields[:min(len(fields), puzzle.MaxSide)] {
			if count++; token != puzzle.Empty {
				tokens[cellOf(i)] = token
			}
		}
		return count
	}
	rows, cols := min(len(spec.Grid), puzzle.MaxSide), 0
	for row, text := range spec.Grid[:rows] {
		cols = max(cols, add(text, func(i int) puzzle.Cell { return puzzle.Cell{Row: row, Col: i} }))
	}
	for _, d := range puzzle.Directions() {
		add(*spec.Side(d), func(i int) puzzle.Cell {
			return [4]puzzle.Cell{{Row: -1, Col: i}, {Row: i, Col: cols}, {Row: rows, Col: i}, {Row: i, Col: -1}}[d]
		})
	}
	return tokens
}
