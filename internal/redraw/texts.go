package redraw

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// text is a spot as it was read.
type text struct {
	scene.Spot
	value string
}

// counts draws a number before a star, or a range of letters.
func (k *sketch) counts() {
	for _, spot := range k.scene.Spots {
		if spot.Kind.Best() != scene.Count || !k.owns(spot.Centre) {
			continue
		}
		centre := spot.Cell().Centre()
		value := k.choose(spot.Cell(), "the count", spot.Text)
		if !isNumber(value) {
			k.add(label("("+cmp.Or(value, standIn)+")", centre, puzzle.Black, 0.42))
			continue
		}
		beside := scene.In(spot.Cell().Step(puzzle.Right))
		k.used[scene.Key{Site: beside, Family: scene.Shape}] = true
		k.add(label(value, centre, puzzle.Black, 0))
		if figure := k.scene.At(beside, scene.Shape); figure.Of(scene.Picture) > max(figure.Of(scene.Star), 0.5) {
			k.unknownFigure(beside.Point())
		} else {
			k.add(at(puzzle.Star, beside.Point().Add(-0.2, 0), puzzle.Black, 0))
		}
	}
}

func isNumber(value string) bool { return value != "" && strings.Trim(value, "0123456789") == "" }

// texts draws numbers and letters where they stand, but evenly: a scene's positions and sizes are a little off.
func (k *sketch) texts() {
	inCell, onMedal := map[puzzle.Cell][]text{}, map[puzzle.Cell][]text{}
	for _, t := range k.evenLists(k.readSpots()) {
		if corner := cellAt(t.Centre.Add(0.5, 0.5)); t.Near(corner) && k.scene.At(scene.Corner(corner), scene.Medal).Best() == scene.Yes {
			onMedal[corner] = append(onMedal[corner], t)
		} else {
			inCell[t.Cell()] = append(inCell[t.Cell()], t)
		}
	}
	for c := range k.scene.Cells(0) { // An arrow may have no number.
		if _, taken := inCell[c]; !taken {
			inCell[c] = nil
		}
	}
	for _, c := range slices.SortedFunc(maps.Keys(inCell), puzzle.Cell.Compare) {
		k.cellText(c, inCell[c])
	}
	for _, c := range slices.SortedFunc(maps.Keys(onMedal), puzzle.Cell.Compare) {
		var values []string
		for _, t := range onMedal[c] {
			values = append(values, t.value)
		}
		k.add(puzzle.Shape{Kind: puzzle.Cluster, Points: []puzzle.Point{c.Corner()}, Text: strings.Join(values, ","), Size: 0.22})
	}
}

// printedKinds lists the kinds of spot that are the puzzle's own. Handwriting is, if the board has no print;
// and small notes are, if nobody has written on it.
func (k *sketch) printedKinds() []string {
	counts := map[string]int{}
	for _, spot := range k.scene.Spots {
		if k.scene.On(spot.Cell()) || spot.Kind.Best() == scene.Clue {
			counts[spot.Kind.Best()]++
		}
	}
	kinds := []string{scene.Clue, scene.Circled, scene.Typed, scene.Count}
	switch {
	case counts[scene.Written] == 0:
		return append(kinds, scene.Note)
	case counts[scene.Clue]+counts[scene.Circled]+counts[scene.Typed] == 0:
		return append(kinds, scene.Note, scene.Written)
	}
	k.Handwriting = true
	return kinds
}

// readSpots returns the spots that are most likely printed text, and flags those that may be.
func (k *sketch) readSpots() (texts []text) {
	kinds, twin := k.printedKinds(), k.twins()
	for _, spot := range k.scene.Spots {
		c, present := spot.Cell(), min(spot.Kind.Of(kinds...), 1)
		if !k.scene.On(c) {
			present *= spot.Text.Something()
		}
		if _, marker := scene.MarkerOf(spot, spot.Kind.Best()); marker || spot.Kind.Best() == scene.Count || !k.counted(c, present) {
			continue
		}
		weights := map[string]float64{scene.Nothing: 1 - present}
		for _, g := range spot.Text {
			weights[cmp.Or(twin[g.Value], strings.ReplaceAll(g.Value, "*", "×"), standIn)] += g.Chance * present
		}
		if len(spot.Text) == 0 {
			weights[standIn] = present
		}
		if k.hasFigure(c) {
			weights[scene.Nothing], weights[standIn] = weights[scene.Nothing]+weights[standIn], 0
		}
		if odds := scene.Rank(weights); odds.Best() == standIn {
			k.unknownFigure(c.Centre())
		} else if value := k.choose(c, "the mark", odds); value != scene.Nothing {
			texts = append(texts, text{spot, value})
		}
	}
	return texts
}

// hasFigure reports whether a cell has a shape or an arrow, which accounts for ink that is no text.
func (k *sketch) hasFigure(c puzzle.Cell) bool {
	families := []scene.Family{scene.Shape, scene.Pointer}
	for _, d := range puzzle.Directions() {
		families = append(families, scene.Arm(d))
	}
	return slices.ContainsFunc(families, func(f scene.Family) bool { return k.scene.At(scene.In(c), f).Best() != scene.Nothing })
}

// twins settles 0 against O and 1 against I, which some fonts print alike, if the rest of the board has only digits or only letters.
func (k *sketch) twins() map[string]string {
	digits, letters := 0, 0
	for _, spot := range k.scene.Spots {
		switch value := spot.Text.Best(); {
		case spot.Kind.Best() != scene.Clue, len(value) <= 1 && strings.Trim(value, "0O1I?") == "":
		case isNumber(value):
			digits++
		case len(value) == 1:
			letters++
		}
	}
	switch {
	case letters == 0:
		return map[string]string{"O": "0", "I": "1"}
	case digits == 0:
		return map[string]string{"0": "O", "1": "I"}
	}
	return nil
}

// evenLists gives each of the clues outside a row or column a cell of its own, however closely they were printed.
func (k *sketch) evenLists(texts []text) []text {
	for _, side := range puzzle.Directions() {
		out := puzzle.Cell{}.Step(side).Corner()
		for _, last := range k.scene.Lane(side, 0) {
			offset := func(t *text) (beyond, aside float64) {
				x, y := t.Centre.X-last.Centre().X, t.Centre.Y-last.Centre().Y
				return x*out.X + y*out.Y, math.Abs(x*out.Y + y*out.X)
			}
			var list []*text
			for i := range texts {
				if beyond, aside := offset(&texts[i]); beyond > 0.5 && aside < 0.35 {
					list = append(list, &texts[i])
				}
			}
			slices.SortFunc(list, func(a, b *text) int {
				first, _ := offset(a)
				second, _ := offset(b)
				return cmp.Compare(first, second)
			})
			depth, previous := 0.0, 0.0
			for _, t := range list {
				beyond, _ := offset(t)
				depth, previous = depth+max(1, math.Floor(beyond-previous+0.35)), beyond
				t.Centre, t.Height = last.Centre().Add(depth*out.X, depth*out.Y), 0.5
			}
		}
	}
	return texts
}

// cellText draws the texts of one cell, and the arrow that goes with them.
func (k *sketch) cellText(c puzzle.Cell, texts []text) {
	site, ink := scene.In(c), k.inkAt(c)
	if (k.scene.On(c) || len(texts) > 0) && !k.used[scene.Key{Site: site, Family: scene.Pointer}] {
		if d, ok := scene.DirectionOf(k.take(site, scene.Pointer, "the arrow")); ok {
			arrow := puzzle.Shape{Kind: puzzle.ArrowLabel, Points: []puzzle.Point{c.Centre()}, Tone: ink, Direction: d}
			if len(texts) > 0 {
				arrow.Text, texts = texts[0].value, texts[1:]
			}
			k.add(arrow)
		}
	}
	split := k.scene.At(site, scene.Slash).Best() != scene.Nothing && !k.used[scene.Key{Site: site, Family: scene.Slash}]
	large := slices.IndexFunc(texts, func(t text) bool { return t.Height >= 0.42 })
	for i, t := range texts {
		x, y := t.Centre.X-c.Centre().X, t.Centre.Y-c.Centre().Y
		shape := label(t.value, c.Centre(), ink, 0)
		if t.Kind.Best() == scene.Typed && ink == puzzle.Black && k.hasClues() {
			shape.Tone = puzzle.Grey
		}
		// Small text stands in one of the nine places of a cell.
		third := func(offset float64) float64 { return 0.23 * min(max(math.Round(offset/0.2), -1), 1) }
		place := c.Centre().Add(third(x), third(y))
		switch alone := len(texts) == 1; {
		case t.Kind.Best() == scene.Circled:
			k.add(at(puzzle.Circle, place, puzzle.White, 0.46))
			shape = label(t.value, place, puzzle.Black, 0.26)
		case !split && t.InCorner() && (alone || large >= 0 && large != i):
			shape.Kind = puzzle.CornerLabel
		case split, !alone && (i != large || math.Hypot(x, y) > 0.15), alone && t.Height < 0.33 && math.Hypot(x, y) > 0.2:
			shape.Points[0], shape.Size = place, 0.3
			if len(t.value) > 1 {
				shape.Size = 0.26
			}
		case len(t.value) > 1 && k.hasFigure(c):
			shape.Size = 0.38
		}
		k.add(shape)
	}
}

// hasClues reports whether the board has text in its first colour, from which a second can differ.
func (k *sketch) hasClues() bool {
	return slices.ContainsFunc(k.scene.Spots, func(s scene.Spot) bool { return s.Kind.Of(scene.Clue) > sure })
}
