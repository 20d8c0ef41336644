package transcribe

import (
	"fmt"
	"reflect"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// answerStyle is the set of ways in which a genre's answer shows on a board.
type answerStyle uint8

const (
	shadingAnswer answerStyle = 1 << iota
	linesAnswer
	bordersAnswer
	symbolsAnswer
	entriesAnswer
)

// leftover is a mark that no rule of the genre has claimed.
type leftover struct {
	cell  puzzle.Cell
	what  string
	style answerStyle // the kind of answer that it could be part of
}

// audit accounts for all ink: what the genre has not claimed is an answer, a variant, or a misreading.
func (s *Sheet) audit() {
	for side, open := range s.board.Open {
		if open && !s.claimed[allStubs] {
			s.problem(s.outsideCells(puzzle.Direction(side), 1)[0], "the %s edge of the board is cut off or hidden", [4]string{"top", "right", "bottom", "left"}[side])
		}
	}
	s.lostShapes()
	own := len(s.Problems)
	answering, foreign := 0, 0
	for _, l := range s.leftovers() {
		s.problem(l.cell, "could not read %s %s", l.what, s.place(l.cell))
		if l.style&s.answer != 0 {
			answering++
		} else {
			foreign++
		}
	}
	open, strokes := 0, 0
	for c, d := range s.innerEdges {
		if s.board.Edge(c, d).Stroke {
			strokes++
		}
	}
	s.Drawn = 4*strokes > s.area()
	for c, cell := range s.cells {
		if s.grid.At(c) == puzzle.Empty && cell.Shade == puzzle.White && cell.Ink == nil {
			open++
		}
	}
	if len(s.Problems) == 0 && s.isBlank() {
		s.problem(puzzle.Cell{}, "the board has no clues")
	}
	s.Answered = s.Answered || own == 0 && answering >= max(3, s.longest()*3/4) && 3*foreign <= answering || s.answer&entriesAnswer != 0 && open == 0
}

// isBlank reports whether nothing at all was read. A small empty table has just one answer in some genres.
func (s *Sheet) isBlank() bool {
	bare := puzzle.Spec{Genre: s.Spec.Genre, Variants: s.Spec.Variants, Optimize: s.Spec.Optimize}
	return s.Gap == nil && reflect.DeepEqual(s.Spec, bare) && len(s.grid.Where(func(token string) bool { return token != puzzle.Empty })) == 0
}

// lostShapes reports the bare cells that are nearly as dark in the middle as those with a filled shape for a clue.
func (s *Sheet) lostShapes() {
	var tints []float64
	for c, cell := range s.cells {
		if cell.Plate != nil && cell.Plate.Tone != puzzle.White && cell.Tint > 0.05 && s.claimed[Key{c, platePart}] {
			tints = append(tints, cell.Tint)
		}
	}
	for c, cell := range s.cells {
		if len(tints) > 0 && cell.Tint > min(0.45*median(tints), 0.3) && cell.Plate == nil && cell.Shade == puzzle.White {
			s.problem(c, "could not tell whether there is a shape %s", s.place(c))
		}
	}
}

func (s *Sheet) leftovers() []leftover {
	var left []leftover
	if s.board.Dotted && !s.claimed[allDots] {
		left = append(left, leftover{what: "a lattice of dots"})
	}
	for c := range s.grid.All() {
		left = append(left, s.leftoversIn(c, s.board.At(c))...)
	}
	if heavy := s.withoutGuides(s.heavyEdges()); !s.claimed[allBorders] && len(heavy) >= 4 {
		for _, edge := range heavy {
			left = append(left, leftover{edge.Cell, "a bold line", bordersAnswer})
		}
	}
	if !s.claimed[allArrows] {
		for _, p := range s.board.Portals {
			if p.Count > 1 {
				left = append(left, leftover{cell: p.From, what: "markers on a line"})
			}
		}
	}
	for _, side := range puzzle.Directions() {
		if cells, sure, other := s.outsideClues(side, 1); sure >= 2 && sure == len(cells) && other == 0 && !s.claimed[allOutside] && !s.numbersLanes(side) {
			left = append(left, leftover{cell: cells[0], what: "the number"})
		}
	}
	return left
}

func (s *Sheet) leftoversIn(c puzzle.Cell, cell *mark.Cell) []leftover {
	var left []leftover
	note := func(present bool, part, what string, style answerStyle) {
		if present && !s.claimed[Key{c, part}] {
			left = append(left, leftover{c, what, style})
		}
	}
	if !cell.On {
		note(true, placePart, "the gap in the board", 0)
		return left
	}
	note(cell.Ink != nil && !cell.Ink.Faint, inkPart, "the mark", symbolsAnswer|linesAnswer)
	note(cell.Stray, "stray", "the specks", linesAnswer)
	note(cell.Shade != puzzle.White, shadePart, "the shading", shadingAnswer)
	// Contests mark the cells of the answer key with small grey discs.
	if p := cell.Plate; p != nil && p.Kind == puzzle.Circle {
		note(p.Tone != puzzle.Grey || p.Size > 0.55, platePart, "the circle", 0)
	} else {
		note(p != nil, platePart, "the shape", shadingAnswer|symbolsAnswer)
	}
	for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
		edge := s.board.Edge(c, d)
		note(edge.Stroke, "stroke "+d.String(), "the line", linesAnswer|shadingAnswer)
		note(edge.Arrow != 0 && !s.claimed[allArrows], "arrow", "the arrow", linesAnswer)
	}
	return left
}

// numbersLanes reports whether a side merely numbers the rows or columns.
func (s *Sheet) numbersLanes(side puzzle.Direction) bool {
	for i, c := range s.outsideCells(side, 1) {
		if ink := s.board.At(c).Ink; ink == nil || len(ink.Number) == 0 || ink.Number[0].Text != fmt.Sprint(i+1) {
			return false
		}
	}
	return true
}

// decoration claims grey cells, for a genre in which a tint can only be decoration or uneven light.
func (s *Sheet) decoration() {
	for c, cell := range s.cells {
		if cell.Shade == puzzle.Grey {
			s.claim(c, shadePart)
		}
	}
}
