package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("square-jam",
		recipe{attempt: squareJam},
		recipe{variant: "inequality", attempt: squareJamInequality},
	)
}

func squareJam(m *maker) puzzle.Spec {
	s, _ := m.numberedSquares()
	return m.thin(s.spec, removable(s.clues)...)
}

func squareJamInequality(m *maker) puzzle.Spec {
	s, sides := m.numberedSquares()
	s.Variants = []string{"inequality"}
	m.addInequalities(&s.Spec, sides, 7)
	return m.thin(s.spec, removable(s.clues)...)
}

// numberedSquares returns a random answer with every cell's number given.
func (m *maker) numberedSquares() (*sketch, puzzle.Grid[int]) {
	s := newSketch("square-jam", 10)
	sides := regionValues(m.answer(s.spec()).Regions, func(cells []puzzle.Cell) int { return cells[len(cells)-1].Row - cells[0].Row + 1 })
	if sides.Rows > 0 {
		s.writeNumbers(sides)
	}
	return s, sides
}
