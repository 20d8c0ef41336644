package survey

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// withinBoxedClues returns the board proper if its outside clues stand in boxes of their own, and so were taken for
// cells: a bold line parts them from the rest, and either the other sides have such clues, or they hold most of the text and the corners between them none.
func withinBoxedClues(s *scene.Scene) (image.Rectangle, bool) {
	const choices = scene.Margin + 1 // of each side's depth
	for i := choices*choices*choices*choices - 1; i > 0; i-- {
		top, left, bottom, right := i/choices/choices/choices, i/choices/choices%choices, i/choices%choices, i%choices
		box := image.Rectangle{image.Pt(left, top), image.Pt(s.Cols-right, s.Rows-bottom)}
		if min(box.Dx(), box.Dy()) >= 4 && boldAround(s, box) && (top+bottom > 0 && left+right > 0 && textAround(s, box) || oddLanesOut(s, box)) {
			return box, true
		}
	}
	return image.Rectangle{}, false
}

// boldAround reports whether the sides of a box that lie within the board are bold from end to end, and no region borders run out from them.
func boldAround(s *scene.Scene, box image.Rectangle) bool {
	var leads, borders [4]float64
	for c := range s.Cells(0) {
		for _, side := range puzzle.Directions() {
			if n := c.Step(side); s.Has(n) && image.Pt(c.Col, c.Row).In(box) && !image.Pt(n.Col, n.Row).In(box) {
				leads[side] += min(logit(s.At(scene.Side(c, side), scene.Line).Of(scene.Bold))+1, 1)
				if along := side.Turn(1); image.Pt(c.Step(along).Col, c.Step(along).Row).In(box) {
					borders[side] += s.At(scene.Side(n, along), scene.Line).Of(scene.Bold) - 0.25
				}
			}
		}
	}
	return slices.Min(leads[:]) >= 0 && slices.Max(borders[:]) <= 0
}

// oddLanesOut reports whether the board has clues outside it already, and no frame on the sides where it is larger than a box.
func oddLanesOut(s *scene.Scene, box image.Rectangle) bool {
	larger := [4]bool{box.Min.Y > 0, box.Max.X < s.Cols, box.Max.Y < s.Rows, box.Min.X > 0}
	for _, side := range puzzle.Directions() {
		lead := 0.0
		for _, c := range s.Lane(side, 0) {
			lead += s.At(scene.Side(c, side), scene.Line).Of(scene.Bold) - 0.2
		}
		if larger[side] && lead > 0 {
			return false
		}
	}
	outside := 0.0
	for _, spot := range s.Spots {
		if !s.Has(spot.Cell()) {
			outside += spot.Kind.Of(scene.Clue)
		}
	}
	return outside >= 4
}

func textAround(s *scene.Scene, box image.Rectangle) bool {
	var counts [3]int // within the box, beside it, and in the corners
	for _, spot := range s.Spots {
		if c := spot.Cell(); s.Has(c) && spot.Kind.Of(scene.Clue) > 0.5 && spot.Text.Of(scene.Nothing, "+", "-") < 0.5 {
			off := 0
			for _, within := range []bool{box.Min.X <= c.Col && c.Col < box.Max.X, box.Min.Y <= c.Row && c.Row < box.Max.Y} {
				if !within {
					off++
				}
			}
			counts[off]++
		}
	}
	return counts[2] == 0 && counts[1] >= max(counts[0], 4)
}
