package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// division holds, for each side of each cell, the literal for there being no border.
// Cells outside the grid have borders all round.
type division struct{ puzzle.Grid[[4]sat.Lit] }

func (v division) open(c puzzle.Cell, d puzzle.Direction) sat.Lit { return v.At(c)[d] }
func (v division) wall(c puzzle.Cell, d puzzle.Direction) sat.Lit { return v.At(c)[d].Not() }

// newDivision asks open for each inner edge, to the right of a cell or below it, and shows the answer's borders.
func (m *model) newDivision(rows, cols int, open func(puzzle.Cell, puzzle.Direction) sat.Lit) division {
	v := division{puzzle.NewGrid(rows, cols, [4]sat.Lit{})}
	for c := range v.All() {
		sides := [4]sat.Lit{puzzle.Up: v.open(c.Step(puzzle.Up), puzzle.Down), puzzle.Left: v.open(c.Step(puzzle.Left), puzzle.Right)}
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if v.Has(c.Step(d)) {
				sides[d] = open(c, d)
				m.showBorder(c, d, sides[d].Not(), eitherWay)
			}
		}
		v.Set(c, sides)
	}
	return v
}

// freeDivision is a division with a variable for each inner edge.
func (m *model) freeDivision(rows, cols int) division {
	return m.newDivision(rows, cols, func(puzzle.Cell, puzzle.Direction) sat.Lit { return m.NewLit() })
}

// convex forbids, if the condition holds, that the cell is the inside of a bend in its region.
// A region in which no cell is one is a rectangle.
func (m *model) convex(v division, c puzzle.Cell, condition sat.Lit) {
	m.under(rule{name: "rectangle", says: "the region {at} has straight sides and no bend", weight: basic}, func() {
		for _, d := range puzzle.Directions() {
			e := d.Turn(1)
			m.forbid(condition, v.open(c, d), v.open(c, e), v.wall(c.Step(d), e))
			m.forbid(condition, v.open(c, d), v.open(c, e), v.wall(c.Step(e), d))
		}
	}, c)
}
