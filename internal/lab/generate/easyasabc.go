package generate

import "github.com/gridlens/gridlens/puzzle"

func init() { add("easy-as-abc", recipe{attempt: easyAsABC(7, "ABCDE")}) }

func easyAsABC(size int, letters string) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		spec := newSketch("easy-as-abc", size).spec()
		spec.Letters = letters
		cells := m.answer(spec).Cells
		outside := addOutsideClues(&spec, size, size, func(lane []puzzle.Cell) string { return puzzle.FirstEntry(cells.Pick(lane)) },
			puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left)
		current := withGrid(&spec, cells)
		m.thin(current, removable(cells)...)
		return m.thin(current, outside...)
	}
}
