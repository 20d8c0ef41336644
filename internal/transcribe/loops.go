package transcribe

import (
	"cmp"
	"github.com/gridlens/gridlens/puzzle"
)

// Slitherlink reads numbers among dots, or on a faint grid.
func Slitherlink(s *Sheet) {
	s.answer = bordersAnswer | shadingAnswer
	s.claimed[allDots] = true
	s.Certain = s.board.Dotted
	s.clues(numbers(0, 4))
}

// Yajilin reads numbers with arrows, and blocked cells without one.
func Yajilin(s *Sheet) {
	s.answer = linesAnswer | shadingAnswer
	clueShade := puzzle.White
	for c, cell := range s.cells {
		if token := s.pointer(c); token != "" {
			s.grid.Set(c, token)
			s.claim(c, shadePart)
			s.claimOutline(c)
			clueShade = cell.Shade
		}
	}
	for c, cell := range s.cells {
		// A bare cell is blocked if it looks like the clues; other shading is the answer.
		if cell.Ink == nil && cell.Shade != puzzle.White && (cell.Shade == clueShade || cell.Shade == puzzle.Grey && s.boldSides(c) >= 2) {
			s.grid.Set(c, "#")
			s.claim(c, shadePart)
			s.claimOutline(c)
		}
	}
}

func (s *Sheet) boldSides(c puzzle.Cell) int {
	n := 0
	for _, d := range puzzle.Directions() {
		if s.board.Edge(c, d).Bold > 0.5 {
			n++
		}
	}
	return n
}

// CastleWall reads black, grey and outlined white cells, with or without a numbered arrow.
func CastleWall(s *Sheet) {
	s.answer = linesAnswer
	outlined := s.outlined()
	for c, cell := range s.cells {
		clue := s.pointer(c)
		switch {
		case cell.Shade == puzzle.Black:
			clue = "@" + clue
		case s.isGrey(c):
			clue = cmp.Or(clue, "#")
		case clue != "" || outlined.At(c) && s.ownOutline(c):
			clue = "o" + clue
		default:
			continue
		}
		s.grid.Set(c, clue)
		s.claim(c, shadePart)
	}
	for c := range s.cells {
		if s.grid.At(c) != puzzle.Empty {
			s.claimOutline(c)
		}
	}
	if heavy := s.heavyEdges(); len(heavy) > 0 {
		s.problem(heavy[0].Cell, "could not read the bold line %s", s.place(heavy[0].Cell))
	}
}

// ownOutline tells an outlined blank cell from an open one that clues happen to surround.
// Neighbouring white cells share one outline, so an open cell is the one with a line towards each white clue.
func (s *Sheet) ownOutline(c puzzle.Cell) bool {
	explained := 0
	for _, d := range puzzle.Directions() {
		n := s.board.At(c.Step(d))
		bold := s.board.Edge(c, d).Bold > 0.5
		switch {
		case !n.On || n.Shade != puzzle.White || bold && n.Ink != nil:
			explained++
		case bold || n.Ink != nil:
			return true
		}
	}
	return explained < 4 && !s.board.Edge(c, puzzle.Right).Line || explained < 4 && !s.board.Edge(c, puzzle.Down).Line ||
		explained < 4 && !s.board.Edge(c, puzzle.Left).Line || explained < 4 && !s.board.Edge(c, puzzle.Up).Line
}

// Geradeweg reads numbers, in circles or not, and empty circles.
func Geradeweg(s *Sheet) {
	s.answer = linesAnswer
	for c, cell := range s.cells {
		token := s.clue(c, numbers(1, s.longest()))
		if cell.Plate != nil && cell.Plate.Kind == puzzle.Circle && cell.Plate.Tone != puzzle.Black {
			s.claim(c, platePart)
			if token == puzzle.Empty || token == "?" {
				token = "o"
			}
		}
		s.grid.Set(c, token)
	}
}

// BalanceLoop reads white and black circles, with or without a number.
func BalanceLoop(s *Sheet) {
	s.answer = linesAnswer
	for c := range s.cells {
		if circle := s.circle(c); circle != "" {
			s.grid.Set(c, prefixed(circle, s.clue(c, alphabet{low: 2, high: 2 * s.longest()})))
		}
	}
}

// RegionNumbers reads bold regions with a number in some: Maxi Loop and Liar Loop.
func RegionNumbers(s *Sheet) {
	s.answer = linesAnswer
	s.regions()
	s.clues(digits(s.area()))
}

// RegionalLoop reads bold regions and circles.
func RegionalLoop(s *Sheet) {
	s.answer = linesAnswer
	s.regions()
	for c := range s.cells {
		if s.circle(c) != "" {
			s.grid.Set(c, "o")
		}
	}
}
