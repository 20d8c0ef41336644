package generate

import (
	"reflect"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// countLanes writes the number of shaded cells above each column and left of each row.
func (s *sketch) countLanes(a puzzle.Answer) []toggle {
	return addOutsideClues(&s.Spec, a.Cells.Rows, a.Cells.Cols, func(lane []puzzle.Cell) string {
		return strconv.Itoa(countShaded(a, lane))
	}, puzzle.Up, puzzle.Left)
}

func countShaded(a puzzle.Answer, cells []puzzle.Cell) int {
	n := 0
	for _, token := range a.Cells.Pick(cells) {
		if token == puzzle.Shaded {
			n++
		}
	}
	return n
}

func shadedCells(a puzzle.Answer) []puzzle.Cell {
	return a.Cells.Where(func(token string) bool { return token == puzzle.Shaded })
}

func shadingValues(a puzzle.Answer) puzzle.Grid[int] {
	return puzzle.MapGrid(a.Cells, func(c puzzle.Cell, _ string) int { return countShaded(a, []puzzle.Cell{c}) })
}

// shading returns an answer in which at least a share of the cells is shaded. It has no cells only after an error.
func (m *maker) shading(s *sketch, share float64) puzzle.Answer {
	for {
		a := m.answer(s.spec())
		if m.err != nil || float64(len(shadedCells(a))) >= share*float64(s.clues.Rows*s.clues.Cols) {
			return a
		}
	}
}

func (m *maker) thinned(s *sketch) puzzle.Spec { return m.thin(s.spec, s.toggles...) }

// optimizerOf thins a puzzle, and then takes out a few clues that only the optimizer's rule makes up for.
func (m *maker) optimizerOf(draw func(*maker) *sketch) puzzle.Spec {
	const extra = 3
	for {
		s := draw(m)
		if !m.unique(m.thinned(s)) && m.err == nil {
			continue
		}
		s.Optimize = true
		removed := 0
		for _, i := range m.Perm(len(s.toggles)) {
			before := s.spec()
			if s.toggles[i](false); reflect.DeepEqual(before, s.spec()) {
				continue
			}
			if !m.unique(s.spec()) {
				s.toggles[i](true)
			} else if removed++; removed == extra {
				break
			}
		}
		if removed > 0 || m.err != nil {
			return s.spec()
		}
	}
}
