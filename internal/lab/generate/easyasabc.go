package generate

import "github.com/gridlens/gridlens/puzzle"

func init() { add("easy-as-abc", recipe{attempt: easyAsABC(6, "ABCD")}) }

func easyAsABC(size int, letters string) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		spec := newSketch("easy-as-abc", size).spec()
		spec.Letters = letters
		cells := m.answer(spec).Cells
		outside := addOutsideClues(&spec, size, size, func(lane []puzzle.Cell) string { return puzzle.FirstEntry(cells.Pick(lane)) },
			puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left)
		current := withGrid(&spec, cells)
		m.thin(current, removable(cells)...)
		if len(removable(cells)) > 2 { // The outside letters should do most of the work, so try again.
			return puzzle.Spec{Genre: spec.Genre, Letters: letters, Grid: newSketch(spec.Genre, size).spec().Grid}
		}
		return m.thin(current, outside...)
	}
}
