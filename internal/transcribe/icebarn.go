package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// Icebarn reads ice, arrows, IN and OUT, and the portals or numbers that tell its variants.
func Icebarn(s *Sheet) {
	s.answer = linesAnswer
	for _, all := range []Key{allArrows, allBorders, allOutside} {
		s.claimed[all] = true
	}
	s.notches()
	s.holes()
	s.arrowRemains()
	for c := range s.cells {
		if s.isGrey(c) {
			s.grid.Set(c, puzzle.IceToken)
			s.claim(c, shadePart)
		} else if s.claimed[Key{c, inkPart}] {
			continue
		} else if token := s.clue(c, digits(9)); token != puzzle.Empty {
			s.grid.Set(c, token)
			s.shows("black-ice")
		}
	}
	s.portals()
	s.iceArrows()
	if !s.has("black-ice") && len(s.grid.Where(func(token string) bool { return token == puzzle.IceToken })) == 0 {
		s.problem(puzzle.Cell{}, "found no ice; it may be too pale in this picture")
	}
	s.Certain = s.Spec.In != nil && s.Spec.Out != nil && len(s.Spec.Arrows) > 0
}

// arrowRemains claims the scraps that erasing the arrows has left, and the dots that blur has swollen.
func (s *Sheet) arrowRemains() {
	numbered := false
	for _, cell := range s.cells {
		ink := cell.Ink
		numbered = numbered || ink != nil && !ink.Overdrawn && ink.Height > 0.3 && confidence(ink.Number) > 0.5
	}
	for c, cell := range s.cells {
		ink, directions := cell.Ink, puzzle.Directions()
		if ink == nil {
			continue
		}
		arrowed := slices.ContainsFunc(directions[:], func(d puzzle.Direction) bool { return s.board.Edge(c, d).Arrow != 0 })
		if size := max(ink.Width, ink.Height); size < 0.25 || arrowed && !numbered && size < 0.5 && min(ink.Width, ink.Height) < 0.3 {
			s.claim(c, inkPart)
		}
	}
}

// holes takes out the white areas that are framed like the board and have no lines or dots of their own.
func (s *Sheet) holes() {
	dots, cells := 0, 0
	for _, cell := range s.cells {
		if cells++; cell.Dot {
			dots++
		}
	}
	for _, area := range puzzle.RegionCells(s.divide(func(c puzzle.Cell, d puzzle.Direction) bool { return s.board.Edge(c, d).Line })) {
		hole, framedAgainstWhite, dotted := true, false, 0
		for _, c := range area {
			hole = hole && s.board.At(c).Shade == puzzle.White
			if s.board.At(c).Dot {
				dotted++
			}
			for _, d := range puzzle.Directions() {
				hole = hole && (len(area) > 1 || s.board.Edge(c, d).Arrow == 0 && s.board.At(c).Ink == nil)
				if n := s.board.At(c.Step(d)); n.On && !slices.Contains(area, c.Step(d)) {
					hole = hole && s.board.Edge(c, d).Bold > 0.2
					framedAgainstWhite = framedAgainstWhite || n.Shade == puzzle.White
				}
			}
		}
		if hole && 2*dotted < len(area) && (framedAgainstWhite || len(area) > 1 || 2*dots > cells) {
			for _, c := range area {
				s.offBoard(c)
			}
		}
	}
}

func (s *Sheet) onBoard(c puzzle.Cell) bool { return s.grid.Has(c) && s.grid.At(c) != puzzle.OffBoard }

// iceArrows reads the arrows. One across the outline is IN or OUT, unless it goes through a portal.
func (s *Sheet) iceArrows() {
	var ins, outs []puzzle.Move
	for c := range s.cells {
		for _, d := range puzzle.Directions() {
			switch arrow, inner := s.board.Edge(c, d).Arrow, s.onBoard(c.Step(d)); {
			case arrow.Has(d) && inner:
				s.Spec.Arrows = append(s.Spec.Arrows, puzzle.Move{Cell: c, Direction: d})
			case arrow.Has(d):
				outs = append(outs, puzzle.Move{Cell: c, Direction: d})
			case arrow.Has(d.Opposite()) && !inner:
				ins = append(ins, puzzle.Move{Cell: c, Direction: d.Opposite()})
			}
			if e := s.board.Edge(c, d); e.Crossed && !e.Stroke && s.onBoard(c.Step(d)) && (d == puzzle.Right || d == puzzle.Down) {
				s.problem(c, "could not tell whether there is an arrow %s", s.place(c))
			}
		}
	}
	if len(ins) != 1 || len(outs) != 1 {
		s.problem(puzzle.Cell{}, "found %d arrows into the board and %d out of it, where IN and OUT are one each", len(ins), len(outs))
		return
	}
	s.Spec.In, s.Spec.Out = &ins[0], &outs[0]
}

// portals pairs the stretches that have the same markers.
func (s *Sheet) portals() {
	stretch := func(p mark.Portal) [4]int { return [4]int{p.From.Row, p.From.Col, p.To.Row, p.To.Col} }
	for i, p := range s.board.Portals {
		var twins []int
		for j, q := range s.board.Portals {
			if j != i && q.Count == p.Count {
				twins = append(twins, j)
			}
		}
		if len(twins) > 1 { // Blur hides a marker's shape sooner than their number, so it only settles ties.
			twins = slices.DeleteFunc(twins, func(j int) bool { return s.board.Portals[j].Marker != p.Marker })
		}
		switch {
		case len(twins) != 1:
			s.problem(p.From, "could not pair the portal that starts %s", s.place(p.From))
		case twins[0] > i:
			s.Spec.Portals = append(s.Spec.Portals, [2][4]int{stretch(p), stretch(s.board.Portals[twins[0]])})
			s.shows("drive-thru")
		}
	}
}
