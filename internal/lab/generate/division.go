package generate

import "github.com/gridlens/gridlens/puzzle"

// regionValues gives each cell the value of its region.
func regionValues(regions puzzle.Regions, value func([]puzzle.Cell) int) puzzle.Grid[int] {
	return puzzle.PieceValues(regions.Rows, regions.Cols, puzzle.RegionCells(regions), value)
}

// loosen takes up to count clues out of a puzzle that had none to spare before it gained an extra rule,
// so that the rule is needed. If it can take out none, it returns a puzzle that Make will reject.
func (m *maker) loosen(s *sketch, count int) puzzle.Spec {
	clues, removed := removable(s.clues), 0
	for _, i := range m.Perm(len(clues)) {
		if clues[i](false); !m.unique(s.spec()) {
			clues[i](true)
		} else if removed++; removed == count {
			break
		}
	}
	if removed == 0 {
		return newSketch(s.Genre, s.clues.Rows).spec()
	}
	return s.spec()
}
