package transcribe

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func (s *Sheet) square() bool {
	if s.board.Rows != s.board.Cols {
		s.problem(puzzle.Cell{}, "found %d rows and %d columns, but this genre's board is square", s.board.Rows, s.board.Cols)
	}
	return s.board.Rows == s.board.Cols
}

// Sudoku reads digits, and boxes or irregular regions.
func Sudoku(s *Sheet) {
	n := s.board.Rows
	s.decoration()
	symbols := digits(n + s.splitsInRow())
	if n > 9 && n <= 16 && s.prefersLetters() {
		symbols = alphabet{low: 1, high: 9, letters: capitals[:n-9]}
	}
	s.entries(symbols)
	for c, token := range s.grid.All() {
		if token[0] >= 'A' {
			s.grid.Set(c, strconv.Itoa(int(token[0]-'A')+10))
		}
	}
	if !s.square() {
		return
	}
	if boxes, ok := s.boxes(); ok {
		s.claimed[allBorders], s.Certain = true, n == 9 && len(s.Choices) >= 17
		s.Spec.Regions = puzzle.FormatRegions(boxes)
		return
	}
	if slices.ContainsFunc(puzzle.RegionCells(s.regions()), func(cells []puzzle.Cell) bool { return len(cells) != n }) {
		s.problem(puzzle.Cell{}, "the bold lines do not make regions of %d cells", n)
	}
}

// prefersLetters reports whether a large Sudoku goes on from 9 with letters rather than with two digits.
func (s *Sheet) prefersLetters() bool {
	lead := 0
	for _, cell := range s.cells {
		switch ink := cell.Ink; {
		case ink == nil:
		case confidence(ink.Number) > 0.5 && len(ink.Number[0].Text) == 2:
			lead--
		case confidence(ink.Letter) > 0.5 && confidence(ink.Number) < 0.2:
			lead++
		}
	}
	return lead > 0
}

// boxes returns the rectangular boxes whose lines are heavier than the rest nearly all along.
// Judging them together finds them in a blurred photo, where single edges are a toss-up.
func (s *Sheet) boxes() (puzzle.Regions, bool) {
	n := s.board.Rows
	for height := 2; height < n; height++ {
		if n%height != 0 {
			continue
		}
		boxes := puzzle.MapGrid(s.grid, func(c puzzle.Cell, _ string) int { return c.Row/height*height + c.Col/(n/height) + 1 })
		heavier, pairs, clashes := 0, 0, 0
		for c, d := range s.innerEdges {
			edge := s.board.Edge(c, d)
			if boxes.At(c) == boxes.At(c.Step(d)) {
				continue
			}
			// Each is set against its parallel neighbours, which share its light and focus.
			for _, beside := range []puzzle.Cell{c.Step(d.Opposite()), c.Step(d)} {
				other := s.board.Edge(beside, d)
				if pairs++; edge.Weight > 1.1*other.Weight {
					heavier++
				} else if other.Weight > 2*edge.Weight+0.01 {
					clashes++
				}
			}
		}
		if 100*heavier >= 85*pairs && clashes <= 1 {
			return boxes, true
		}
	}
	return puzzle.Regions{}, false
}

// Skyscrapers reads clues on four sides, circles for missing ones, and given heights.
func Skyscrapers(s *Sheet) {
	s.square()
	s.decoration()
	s.entries(digits(s.board.Rows))
	for _, side := range puzzle.Directions() {
		tokens := s.outsideRow(side, 1, digits(s.board.Rows))
		for i, c := range s.outsideCells(side, 1) {
			if tokens[i] == puzzle.Empty && s.Spec.Optimize && s.circle(c) == "o" {
				tokens[i] = "o"
			}
		}
		s.setSide(side, tokens)
	}
}

// Doppelblock reads sums outside the board, and given numbers.
func Doppelblock(s *Sheet) {
	n := s.board.Rows
	s.answer = shadingAnswer
	s.square()
	s.entries(digits(n - 2))
	s.laneClues(numbers(0, (n-2)*(n-1)/2))
}

// Magnets reads dominoes, and counts that stand two deep or on opposite sides, with a minus sign to tell which is which.
func Magnets(s *Sheet) {
	s.answer = symbolsAnswer | shadingAnswer
	s.claimed[allStubs] = true
	dominoes := s.divide(func(c puzzle.Cell, d puzzle.Direction) bool { return s.board.Edge(c, d).Line })
	if len(puzzle.RegionCells(dominoes))*2 == s.area() {
		s.claimed[allBorders], s.Spec.Regions = true, puzzle.FormatRegions(dominoes)
	} else if dominoes = s.regions(); len(puzzle.RegionCells(dominoes))*2 != s.area() {
		s.problem(puzzle.Cell{}, "the bold lines do not make dominoes")
	}
	for _, side := range []puzzle.Direction{puzzle.Up, puzzle.Left} {
		type row struct {
			side  puzzle.Direction
			depth int
		}
		count := func(r row) int { _, sure, _ := s.outsideClues(r.side, r.depth); return sure }
		pair := slices.MaxFunc([][2]row{{{side, 2}, {side, 1}}, {{side, 1}, {side.Opposite(), 1}}, {{side.Opposite(), 1}, {side.Opposite(), 2}}},
			func(a, b [2]row) int { return count(a[0]) + count(a[1]) - count(b[0]) - count(b[1]) })
		// A row's sign stands at one of its ends.
		isMinus := func(r row) bool {
			cells, along := s.outsideCells(r.side, r.depth), puzzle.Right+side/3
			before, after := cells[0].Step(along.Opposite()), cells[len(cells)-1].Step(along)
			return slices.ContainsFunc([]puzzle.Cell{before, before.Step(along.Opposite()), after, after.Step(along)}, func(c puzzle.Cell) bool {
				ink := s.board.At(c).Ink
				return ink != nil && ink.Dash && !ink.Faint
			})
		}
		if isMinus(pair[0]) == isMinus(pair[1]) {
			s.problem(puzzle.Cell{}, "could not tell which counts are of pluses and which of minuses")
		} else if isMinus(pair[0]) {
			pair[0], pair[1] = pair[1], pair[0]
		}
		a := alphabet{high: (s.longest() + 1) / 2}
		tokens := s.outsideRow(pair[0].side, pair[0].depth, a)
		for i, minus := range s.outsideRow(pair[1].side, pair[1].depth, a) {
			tokens[i] += "/" + minus
		}
		s.setSide(side, tokens)
	}
}
