package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("nonogram", recipe{attempt: nonogram})
}

// nonogram shades cells that tend to follow the ones above and to the left, so that they form patches as in a picture.
func nonogram(m *maker) puzzle.Spec {
	const side = 10
	s := newSketch("nonogram", side)
	picture := puzzle.Answer{Cells: s.clues.Clone()}
	for c := range picture.Cells.All() {
		if m.IntN(10) < 3+2*countShaded(picture, []puzzle.Cell{c.Step(puzzle.Up), c.Step(puzzle.Left)}) {
			picture.Cells.Set(c, puzzle.Shaded)
		}
	}
	addOutsideClues(&s.Spec, side, side, func(lane []puzzle.Cell) string {
		return new(puzzle.Nonogram).ClueAlong(picture, lane)
	}, puzzle.Up, puzzle.Left)
	return s.spec()
}
