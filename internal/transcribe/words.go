package transcribe

import (
	"github.com/gridlens/gridlens/puzzle"
)

// givenLetters reads the letters in cells. A round O is seen as a circle.
func (s *Sheet) givenLetters() {
	s.entries(letters(capitals))
	for c, cell := range s.cells {
		if cell.Ink == nil && cell.Plate != nil && cell.Plate.Size < 0.75 && s.circle(c) == "o" {
			s.grid.Set(c, "O")
		}
	}
}

// Scrabble reads given letters and the word list.
func Scrabble(s *Sheet) {
	s.givenLetters()
	s.words()
}

// CrissCross reads the slots, given letters and the word list.
func CrissCross(s *Sheet) {
	s.cutouts()
	s.holes()
	s.claimed[allBorders] = true
	if len(s.grid.Where(func(token string) bool { return token == puzzle.OffBoard })) == 0 {
		s.problem(puzzle.Cell{}, "the board has no slots")
	}
	s.givenLetters()
	s.words()
}

// MeanderingWords reads bold regions, given letters and the word list.
func MeanderingWords(s *Sheet) {
	s.regions()
	s.givenLetters()
	s.words()
}

// Unread is the reader of a genre that can only be given as JSON.
func Unread(s *Sheet) {
	s.problem(puzzle.Cell{}, "%s cannot be read from a picture; write it as JSON, as `gridlens genres %[1]s` shows", s.Spec.Genre)
}
