package transcribe

import (
	"github.com/gridlens/gridlens/puzzle"
)

// cutouts takes notches and black cells off the board.
func (s *Sheet) cutouts() {
	s.notches()
	for c, cell := range s.cells {
		if cell.Shade == puzzle.Black && cell.Ink == nil {
			s.offBoard(c)
		}
	}
	for c, token := range s.grid.All() {
		if token == puzzle.OffBoard {
			s.claimOutline(c)
		}
	}
}

// FiveCells reads border counts.
func FiveCells(s *Sheet) {
	s.answer = bordersAnswer
	s.cutouts()
	s.clues(numbers(0, 4))
}

// Pentominous reads the letters of pentominoes.
func Pentominous(s *Sheet) {
	s.answer = bordersAnswer
	s.cutouts()
	s.clues(letters("FILNPTUVWXYZ"))
}

// SquareJam reads side lengths.
func SquareJam(s *Sheet) {
	s.answer = bordersAnswer
	s.clues(numbers(1, s.longest()))
}

// Fillomino reads region sizes. Some apps draw the borders that the clues alone imply.
func Fillomino(s *Sheet) {
	s.answer = bordersAnswer
	s.entries(digits(s.area()))
	for c, d := range s.innerEdges {
		if a, b := s.grid.At(c), s.grid.At(c.Step(d)); a != puzzle.Empty || b != puzzle.Empty {
			if a != b && (a == "1" || b == "1" || a != puzzle.Empty && b != puzzle.Empty) {
				s.claim(c, d.String())
			}
		}
	}
}

// Pentopia reads crosses of arrows.
func Pentopia(s *Sheet) {
	s.answer = shadingAnswer
	s.claimed[allOutside] = true
	for c, cell := range s.cells {
		if cell.Ink == nil || cell.Ink.Cross == 0 || cell.Ink.Faint {
			continue
		}
		token := ""
		for _, d := range puzzle.Directions() {
			if cell.Ink.Cross.Has(d) {
				token += d.Symbol()
			}
		}
		s.grid.Set(c, token)
		s.claim(c, inkPart)
	}
}
