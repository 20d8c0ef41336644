package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// clueSheet is a square puzzle in the making, whose grid is kept as tokens.
type clueSheet struct {
	puzzle.Spec
	clues puzzle.Grid[string]
}

func newClueSheet(genre string, side int, variants ...string) *clueSheet {
	return &clueSheet{puzzle.Spec{Genre: genre, Variants: variants}, puzzle.NewGrid(side, side, puzzle.Empty)}
}

func (s *clueSheet) spec() puzzle.Spec {
	s.Grid = puzzle.FormatGrid(s.clues)
	return s.Spec
}

// number gives every cell its value as a clue.
func (s *clueSheet) number(values puzzle.Grid[int]) {
	s.clues = puzzle.MapGrid(values, func(_ puzzle.Cell, n int) string { return strconv.Itoa(n) })
}

// regionValues gives each cell the value of its region.
func regionValues(regions puzzle.Regions, value func([]puzzle.Cell) int) puzzle.Grid[int] {
	return puzzle.PieceValues(regions.Rows, regions.Cols, puzzle.RegionCells(regions), value)
}

// loosen takes up to count clues out of a puzzle that had none to spare before it gained an extra rule,
// so that the rule is needed. If it can take out none, it returns a puzzle that Make will reject.
func (m *maker) loosen(s *clueSheet, count int) puzzle.Spec {
	clues, removed := removable(s.clues), 0
	for _, i := range m.Perm(len(clues)) {
		if clues[i](false); !m.unique(s.spec()) {
			clues[i](true)
		} else if removed++; removed == count {
			break
		}
	}
	if removed == 0 {
		return newClueSheet(s.Genre, s.clues.Rows).spec()
	}
	return s.spec()
}
