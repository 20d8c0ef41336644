package transcribe

import (
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// OutsideCells returns the cells along one side, at a depth from 1.
func (t *Transcript) OutsideCells(side puzzle.Direction, depth int) []puzzle.Cell {
	rows, cols := t.Board.Rows, t.Board.Cols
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

// Confidence is that of the best guess, or 0 if there is none.
func Confidence(guesses []mark.Guess) float64 {
	if len(guesses) == 0 {
		return 0
	}
	return guesses[0].Confidence
}

// OutsideClues returns the cells of a side that seem to hold clues: none, if it is running text that comes so near.
// Answer-key arrows, which are no characters at all, are left out. sure counts the clear numbers, and other the ink that is no clue.
func (t *Transcript) OutsideClues(side puzzle.Direction, depth int) (cells []puzzle.Cell, sure, other int) {
	for _, c := range t.OutsideCells(side, depth) {
		cell := t.Board.At(c)
		switch ink := cell.Ink; {
		case cell.Plate != nil && cell.Plate.Tone == puzzle.Black, ink == nil || ink.Faint:
		case placedAsClue(ink, side) && Confidence(ink.Number) > 0.5 && len(ink.Number[0].Text) < 3:
			cells, sure = append(cells, c), sure+1
		case placedAsClue(ink, side) && Confidence(ink.Number) > 0.01 && ink.Junk < 0.93 && Confidence(ink.Letter) < 0.9:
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

// OutsideRow reads the clues along one side.
func (t *Transcript) OutsideRow(side puzzle.Direction, depth int, a Alphabet) []string {
	t.Claimed[AllOutside] = true
	clues, _, _ := t.OutsideClues(side, depth)
	var tokens []string
	for _, c := range t.OutsideCells(side, depth) {
		token := puzzle.Empty
		if slices.Contains(clues, c) {
			if token = t.Clue(c, a); !t.Claimed[Key{c, InkPart}] {
				t.Problem(c, "could not read the clue %s", t.Place(c))
			}
		} else if t.amongClues(c, clues) {
			t.Problem(c, "could not read the clue %s", t.Place(c))
		}
		tokens = append(tokens, token)
	}
	return tokens
}

// amongClues reports whether ink that was read as no clue is just as tall as two of them, and no arrow pointing at the board.
func (t *Transcript) amongClues(c puzzle.Cell, clues []puzzle.Cell) bool {
	ink, alike := t.Board.At(c).Ink, 0
	for _, clue := range clues {
		other := t.Board.At(clue).Ink
		if ink != nil && !ink.Faint && ink.Width < ink.Height && math.Abs(ink.Height/other.Height-1) < 0.1 &&
			math.Hypot(ink.Centre.X-other.Centre.X, ink.Centre.Y-other.Centre.Y) < 0.08 {
			alike++
		}
	}
	return alike >= 2
}

// Sides reads one row of clues on each side.
func (t *Transcript) Sides(a Alphabet) {
	for _, side := range puzzle.Directions() {
		t.SetSide(side, t.OutsideRow(side, 1, a))
	}
}

// SetSide stores the clues of a side, unless all are empty.
func (t *Transcript) SetSide(side puzzle.Direction, tokens []string) {
	if slices.ContainsFunc(tokens, func(token string) bool { return strings.Trim(token, "./") != "" }) {
		*t.Spec.Side(side) = strings.Join(tokens, " ")
	}
}

// LaneClues is sides for a genre in which a clue means the same from either end, and is written at the top or left.
func (t *Transcript) LaneClues(a Alphabet) {
	for _, side := range []puzzle.Direction{puzzle.Up, puzzle.Left} {
		near, far := t.OutsideRow(side, 1, a), t.OutsideRow(side.Opposite(), 1, a)
		for i, token := range far {
			switch {
			case near[i] == puzzle.Empty:
				near[i] = token
			case token != puzzle.Empty && token != near[i]:
				t.Problem(t.OutsideCells(side, 1)[i], "the clues at the two ends of this line differ")
			}
		}
		t.SetSide(side, near)
	}
}
