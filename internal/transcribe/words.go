package transcribe

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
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
	if len(s.grid.Where(func(token string) bool { return token == puzzle.OffBoard })) > 0 {
		s.slotGaps()
	}
	s.claimed[allBorders] = true
	if 8*len(s.grid.Where(func(token string) bool { return token == puzzle.OffBoard })) < s.area() {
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

// WordSnails reads the corridors between bold walls, given letters, dashes and the word list.
func WordSnails(s *Sheet) {
	s.cutouts()
	s.snails()
	s.givenLetters()
	s.dashes()
	s.words()
}

// dashes reads the cells that stay unused. A thin hyphen is too small to be seen as more than a dot.
func (s *Sheet) dashes() {
	var dashes, dots []puzzle.Cell
	var heights, middles []float64
	for c, cell := range s.cells {
		if ink := cell.Ink; ink != nil && (ink.Dash || ink.Height < 0.2 && ink.Width > 1.4*ink.Height) {
			dashes, heights, middles = append(dashes, c), append(heights, ink.Height), append(middles, ink.Centre.Y)
		} else if ink == nil && cell.Dot {
			dots = append(dots, c)
		}
	}
	// A hair or a speck of dust is seldom just like the dashes, or just where they stand.
	unsure := func(c puzzle.Cell) {
		s.grid.Set(c, s.choose(Key{c, "dash"}, option(puzzle.Unused, 0.6), Option{mark.Guess{Text: puzzle.Empty, Confidence: 0.4}, true}))
	}
	for _, c := range dashes {
		s.grid.Set(c, puzzle.Unused)
		s.claim(c, inkPart)
		if ink := s.board.At(c).Ink; math.Hypot(ink.Centre.X-0.5, ink.Centre.Y-median(middles)) > 0.07 || math.Abs(ink.Height-median(heights)) > 0.05 {
			unsure(c)
		}
	}
	for _, c := range dots {
		if len(dots) <= len(dashes) {
			unsure(c)
		} else if 2*len(dots) < s.area() {
			s.grid.Set(c, puzzle.Unused)
		}
	}
}

// snails follows each corridor from its outer end.
func (s *Sheet) snails() {
	s.claimed[allBorders] = true
	ways := map[puzzle.Cell][]puzzle.Cell{}
	areas := s.divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		next := c.Step(d)
		if s.grid.At(next) == puzzle.OffBoard || s.isBold(Key{c, d.String() + " side"}, s.board.Edge(c, d).Bold) {
			return true
		}
		ways[c], ways[next] = append(ways[c], next), append(ways[next], c)
		return false
	})
	for _, cells := range puzzle.RegionCells(areas) {
		inner := func(c puzzle.Cell) bool {
			return !slices.ContainsFunc([]puzzle.Cell{c.Add(-1, 0), c.Add(1, 0), c.Add(0, -1), c.Add(0, 1)}, func(n puzzle.Cell) bool { return areas.At(n) != areas.At(c) })
		}
		ends := slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return len(ways[c]) == 2 })
		if len(ends) != 2 || len(ways[ends[0]])+len(ways[ends[1]]) != 2 || inner(ends[0]) == inner(ends[1]) {
			s.problem(cells[0], "the walls %s do not make a snail", s.place(cells[0]))
			continue
		}
		snail := slices.DeleteFunc(ends, inner)
		for len(snail) < len(cells) {
			next := ways[snail[len(snail)-1]]
			snail = append(snail, next[slices.IndexFunc(next, func(c puzzle.Cell) bool { return !slices.Contains(snail, c) })])
		}
		s.Spec.Snails = append(s.Spec.Snails, snail)
	}
}

// isBold decides a line, and notes the other reading if it is possible.
func (s *Sheet) isBold(key Key, chance float64) bool {
	if chance > 0.004 && chance < 0.996 {
		return s.choose(key, option("bold", chance), option("thin", 1-chance)) == "bold"
	}
	return chance > 0.5
}

// slotGaps takes the paper between slots off the board: cells that lack a line, and those that are framed
// like the outline. Where all lines are alike, a cell with slots all round it is likely a gap too.
func (s *Sheet) slotGaps() {
	frame := s.frameWeight()
	var weights []float64
	for c, d := range s.innerEdges {
		if e := s.board.Edge(c, d); e.Line {
			weights = append(weights, e.Weight)
		}
	}
	slices.Sort(weights)
	if len(weights) == 0 {
		return
	}
	thin := weights[len(weights)/4]
	framed := thin < 0.6*frame
	for c, cell := range s.cells {
		open, enclosed := false, framed
		for _, d := range puzzle.Directions() {
			e := s.board.Edge(c, d)
			open, enclosed = open || !e.Line || !e.Dashed && e.Weight < 0.2*thin, enclosed && e.Weight > (thin+frame)/2
		}
		if cell.Ink == nil && (open || enclosed) {
			s.offBoard(c)
		}
	}
	for c, cell := range s.cells {
		sides, corners := 0, 0
		for _, d := range puzzle.Directions() {
			if s.onBoard(c.Step(d)) {
				sides++
			}
			if s.onBoard(c.Step(d).Step(d.Turn(1))) {
				corners++
			}
		}
		if !framed && cell.Ink == nil && sides == 4 && corners >= 3 && s.choose(Key{c, "square"}, option("a gap", 0.7), option("a cell", 0.3)) == "a gap" {
			s.offBoard(c)
		}
	}
}

// besideBoard brings a place near the board to where a message can name it by a row or column.
func (s *Sheet) besideBoard(c puzzle.Cell) puzzle.Cell {
	if c.Col < 0 || c.Col >= s.board.Cols {
		return puzzle.Cell{Row: min(max(c.Row, 0), s.board.Rows-1), Col: min(max(c.Col, -1), s.board.Cols)}
	}
	return puzzle.Cell{Row: min(max(c.Row, -1), s.board.Rows), Col: c.Col}
}

// words takes the word list from the user, or else from beside the board.
func (s *Sheet) words() {
	const leastSure = 0.85 // of all a word's readings together
	s.claimed[allOutside] = true
	if s.Spec.Words = s.given.Words; len(s.Spec.Words) > 0 {
		return
	}
	if len(s.Problems) == 0 && len(s.leftovers()) == 0 {
		for i, word := range s.board.WordList() {
			var options []Option
			total, at := 0.0, s.besideBoard(word.At)
			for _, g := range word.Guesses {
				options, total = append(options, Option{Guess: g}), total+g.Confidence
			}
			if total < leastSure {
				s.problem(at, "could not read the word %s; pass --words", s.place(at))
			}
			if len(options) > 0 {
				s.Spec.Words = append(s.Spec.Words, s.choose(Key{at, fmt.Sprint("word ", i+1)}, options...))
			}
		}
	}
	if len(s.Spec.Words) == 0 {
		s.Gap = &Gap{Field: "words"}
	}
}
