package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() { add("calcudoku", recipe{attempt: calcudoku(7)}) }

func calcudoku(size int) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		values := valuesOf(m.answer(newSketch("futoshiki", size).spec()).Cells) // Without clues, that is any Latin square.
		s, regions := newSketch("calcudoku", size), puzzle.NewGrid(size, size, 0)
		cages := m.scatterMarks(values, size*size, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
			return m.growCage(start, max(2, 1+m.IntN(4)), func(_ []puzzle.Cell, c puzzle.Cell) bool { return free(c) })
		})
		for i, cage := range cages {
			s.clues.Set(cage[0], m.calcudokuClue(values.Pick(cage)))
			for _, c := range cage {
				regions.Set(c, i+1)
			}
		}
		s.Regions = puzzle.FormatRegions(regions)
		return s.spec()
	}
}

// calcudokuClue keeps subtraction and division to cages of two cells, as newspapers do.
func (m *maker) calcudokuClue(digits []int) string {
	low, high, sum, product := slices.Min(digits), slices.Max(digits), 0, 1
	for _, digit := range digits {
		sum, product = sum+digit, product*digit
	}
	switch pair := len(digits) == 2; {
	case len(digits) == 1:
		return strconv.Itoa(sum)
	case pair && high%low == 0 && m.IntN(3) > 0:
		return strconv.Itoa(high/low) + "/"
	case pair && m.IntN(2) == 0:
		return strconv.Itoa(high-low) + "-"
	case m.IntN(2) == 0:
		return strconv.Itoa(product) + "*"
	}
	return strconv.Itoa(sum) + "+"
}
