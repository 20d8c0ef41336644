package transcribe

import (
	"fmt"
	"reflect"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// AnswerStyle is the set of ways in which a genre's answer shows on a board.
type AnswerStyle uint8

// The ways. Entries sets the last.
const (
	ShadingAnswer AnswerStyle = 1 << iota
	LinesAnswer
	BordersAnswer
	SymbolsAnswer
	entriesAnswer
)

// leftover is a mark that no rule of the genre has claimed.
type leftover struct {
	cell  puzzle.Cell
	what  string
	style AnswerStyle // the kind of answer that it could be part of
}

// audit accounts for all ink: what the genre has not claimed is an answer, a variant, or a misreading.
func (t *Transcript) audit() {
	for side, open := range t.Board.Open {
		if open && !t.Claimed[AllStubs] {
			t.Problem(t.OutsideCells(puzzle.Direction(side), 1)[0], "the %s edge of the board is cut off or hidden", [4]string{"top", "right", "bottom", "left"}[side])
		}
	}
	t.lostShapes()
	own := len(t.Problems)
	answering, foreign := 0, 0
	for _, l := range t.Leftovers() {
		t.Problem(l.cell, "could not read %s %s", l.what, t.Place(l.cell))
		if l.style&t.Answer != 0 {
			answering++
		} else {
			foreign++
		}
	}
	open, strokes := 0, 0
	for c, d := range t.InnerEdges {
		if t.Board.Edge(c, d).Stroke {
			strokes++
		}
	}
	t.Drawn = 4*strokes > t.Area()
	for c, cell := range t.Cells {
		if t.Grid.At(c) == puzzle.Empty && cell.Shade == puzzle.White && cell.Ink == nil {
			open++
		}
	}
	if len(t.Problems) == 0 && t.isBlank() {
		t.Problem(puzzle.Cell{}, "the board has no clues")
	}
	t.Answered = t.Answered || own == 0 && answering >= max(3, t.Longest()*3/4) && 3*foreign <= answering || t.Answer&entriesAnswer != 0 && open == 0
}

// isBlank reports whether nothing at all was read. A small empty table has just one answer in some genres.
func (t *Transcript) isBlank() bool {
	bare := puzzle.Spec{Genre: t.Spec.Genre, Variants: t.Spec.Variants, Optimize: t.Spec.Optimize}
	return t.Gap == nil && reflect.DeepEqual(t.Spec, bare) && len(t.Grid.Where(func(token string) bool { return token != puzzle.Empty })) == 0
}

// lostShapes reports the bare cells that are nearly as dark in the middle as those with a filled shape for a clue.
func (t *Transcript) lostShapes() {
	var tints []float64
	for c, cell := range t.Cells {
		if cell.Plate != nil && cell.Plate.Tone != puzzle.White && cell.Tint > 0.05 && t.Claimed[Key{c, PlatePart}] {
			tints = append(tints, cell.Tint)
		}
	}
	for c, cell := range t.Cells {
		if len(tints) > 0 && cell.Tint > min(0.45*Median(tints), 0.3) && cell.Plate == nil && cell.Shade == puzzle.White {
			t.Problem(c, "could not tell whether there is a shape %s", t.Place(c))
		}
	}
}

func (t *Transcript) Leftovers() []leftover {
	var left []leftover
	if t.Board.Dotted && !t.Claimed[AllDots] {
		left = append(left, leftover{what: "a lattice of dots"})
	}
	for c := range t.Grid.All() {
		left = append(left, t.leftoversIn(c, t.Board.At(c))...)
	}
	if heavy := t.withoutGuides(t.HeavyEdges()); !t.Claimed[AllBorders] && len(heavy) >= 4 {
		for _, edge := range heavy {
			left = append(left, leftover{edge.Cell, "a bold line", BordersAnswer})
		}
	}
	if !t.Claimed[AllArrows] {
		for _, p := range t.Board.Portals {
			if p.Count > 1 {
				left = append(left, leftover{cell: p.From, what: "markers on a line"})
			}
		}
	}
	for _, side := range puzzle.Directions() {
		if cells, sure, other := t.OutsideClues(side, 1); sure >= 2 && sure == len(cells) && other == 0 && !t.Claimed[AllOutside] && !t.numbersLanes(side) {
			left = append(left, leftover{cell: cells[0], what: "the number"})
		}
	}
	return left
}

func (t *Transcript) leftoversIn(c puzzle.Cell, cell *mark.Cell) []leftover {
	var left []leftover
	note := func(present bool, part, what string, style AnswerStyle) {
		if present && !t.Claimed[Key{c, part}] {
			left = append(left, leftover{c, what, style})
		}
	}
	if !cell.On {
		note(true, placePart, "the gap in the board", 0)
		return left
	}
	note(cell.Ink != nil && !cell.Ink.Faint, InkPart, "the mark", SymbolsAnswer|LinesAnswer)
	note(cell.Stray, "stray", "the specks", LinesAnswer)
	note(cell.Shade != puzzle.White, ShadePart, "the shading", ShadingAnswer)
	// Contests mark the cells of the answer key with small grey discs.
	if p := cell.Plate; p != nil && p.Kind == puzzle.Circle {
		note(p.Tone != puzzle.Grey || p.Size > 0.55, PlatePart, "the circle", 0)
	} else {
		note(p != nil, PlatePart, "the shape", ShadingAnswer|SymbolsAnswer)
	}
	for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
		edge := t.Board.Edge(c, d)
		note(edge.Stroke, "stroke "+d.String(), "the line", LinesAnswer|ShadingAnswer)
		note(edge.Arrow != 0 && !t.Claimed[AllArrows], "arrow", "the arrow", LinesAnswer)
	}
	return left
}

// numbersLanes reports whether a side merely numbers the rows or columns.
func (t *Transcript) numbersLanes(side puzzle.Direction) bool {
	for i, c := range t.OutsideCells(side, 1) {
		if ink := t.Board.At(c).Ink; ink == nil || len(ink.Number) == 0 || ink.Number[0].Text != fmt.Sprint(i+1) {
			return false
		}
	}
	return true
}

// Decoration claims grey cells, for a genre in which a tint can only be decoration or uneven light.
func (t *Transcript) Decoration() {
	for c, cell := range t.Cells {
		if cell.Shade == puzzle.Grey {
			t.Claim(c, ShadePart)
		}
	}
}
