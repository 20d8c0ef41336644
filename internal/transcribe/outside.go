package transcribe

import (
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// outsideCells returns the cells along one side, at a depth from 1.
func (s *Sheet) outsideCells(side puzzle.Direction, depth int) []puzzle.Cell {
	rows, cols := s.board.Rows, s.board.Cols
	cells := make([]puzzle.Cell, [2]int{cols, rows}[side%2])
	for i := range cells {
		cells[i] = [4]puzzle.Cell{{Row: -depth, Col: i}, {Row: i, Col: cols - 1 + depth}, {Row: rows - 1 + depth, Col: i}, {Row: i, Col: -depth}}[side]
	}
	return cells
}

// placedAsClue reports whether outside ink has the size of a clue and stands in line with its row or column.
func placedAsClue(ink *mark.Ink, side puzzle.Direction) bool {
	along := [2]float64{ink.Centre.X, ink.Centre.Y}[side%2]
	away := [4]float64{1 - ink.Centre.Y, ink.Centre.X, ink.Centre.Y, 1 - ink.Centre.X}[side]
	return math.Abs(along-0.5) < 0.22 && away < 0.86 && ink.Height > 0.22 && ink.Height < 0.92 && ink.Width < 2.2*ink.Height
}

func confidence(guesses []mark.Guess) float64 {
	if len(guesses) == 0 {
		return 0
	}
	return guesses[0].Confidence
}

// outsideClues returns the cells of a side that seem to hold clues: none, if it is running text that comes so near.
// Answer-key arrows, which are no characters at all, are left out. sure counts the clear numbers, and other the ink that is no clue.
func (s *Sheet) outsideClues(side puzzle.Direction, depth int) (cells []puzzle.Cell, sure, other int) {
	for _, c := range s.outsideCells(side, depth) {
		cell := s.board.At(c)
		switch ink := cell.Ink; {
		case cell.Plate != nil && cell.Plate.Tone == puzzle.Black, ink == nil || ink.Faint:
		case placedAsClue(ink, side) && confidence(ink.Number) > 0.5 && len(ink.Number[0].Text) < 3:
			cells, sure = append(cells, c), sure+1
		case placedAsClue(ink, side) && confidence(ink.Number) > 0.01 && ink.Junk < 0.93 && confidence(ink.Letter) < 0.9:
			cells = append(cells, c)
		case ink.Junk < 0.93 || ink.Width > 0.8 && ink.Height < 0.6:
			other++
		}
	}
	if other > sure {
		return nil, 0, other
	}
	return cells, sure, other
}

// outsideRow reads the clues along one side.
func (s *Sheet) outsideRow(side puzzle.Direction, depth int, a alphabet) []string {
	s.claimed[allOutside] = true
	clues, _, _ := s.outsideClues(side, depth)
	var tokens []string
	for _, c := range s.outsideCells(side, depth) {
		token := puzzle.Empty
		if slices.Contains(clues, c) {
			if token = s.clue(c, a); !s.claimed[Key{c, inkPart}] {
				s.problem(c, "could not read the clue %s", s.place(c))
			}
		} else if s.amongClues(c, clues) {
			s.problem(c, "could not read the clue %s", s.place(c))
		}
		tokens = append(tokens, token)
	}
	return tokens
}

// amongClues reports whether ink that was read as no clue is just as tall as two of them, and no arrow pointing at the board.
func (s *Sheet) amongClues(c puzzle.Cell, clues []puzzle.Cell) bool {
	ink, alike := s.board.At(c).Ink, 0
	for _, clue := range clues {
		other := s.board.At(clue).Ink
		if ink != nil && !ink.Faint && ink.Width < ink.Height && math.Abs(ink.Height/other.Height-1) < 0.1 &&
			math.Hypot(ink.Centre.X-other.Centre.X, ink.Centre.Y-other.Centre.Y) < 0.08 {
			alike++
		}
	}
	return alike >= 2
}

// sides reads one row of clues on each side.
func (s *Sheet) sides(a alphabet) {
	for _, side := range puzzle.Directions() {
		s.setSide(side, s.outsideRow(side, 1, a))
	}
}

func (s *Sheet) setSide(side puzzle.Direction, tokens []string) {
	if slices.ContainsFunc(tokens, func(token string) bool { return strings.Trim(token, "./") != "" }) {
		*s.Spec.Side(side) = strings.Join(tokens, " ")
	}
}

// laneClues is sides for a genre in which a clue means the same from either end, and is written at the top or left.
func (s *Sheet) laneClues(a alphabet) {
	for _, side := range []puzzle.Direction{puzzle.Up, puzzle.Left} {
		near, far := s.outsideRow(side, 1, a), s.outsideRow(side.Opposite(), 1, a)
		for i, token := range far {
			switch {
			case near[i] == puzzle.Empty:
				near[i] = token
			case token != puzzle.Empty && token != near[i]:
				s.problem(s.outsideCells(side, 1)[i], "the clues at the two ends of this line differ")
			}
		}
		s.setSide(side, near)
	}
}
