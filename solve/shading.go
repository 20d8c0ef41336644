package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// newShading returns whether each cell is shaded, and shows that as the answer.
func (m *model) newShading(rows, cols int) puzzle.Grid[sat.Lit] {
	shaded := m.newLits(rows, cols)
	m.showTokens(shaded, puzzle.Shaded, eitherWay)
	return shaded
}

// inverted returns the negation of each cell. Beyond the board, it is still False.
func inverted(lits puzzle.Grid[sat.Lit]) puzzle.Grid[sat.Lit] {
	return puzzle.MapGrid(lits, func(_ puzzle.Cell, l sat.Lit) sat.Lit { return l.Not() })
}

// eachSquare states a rule for every 2 by 2 square, with its cells in clockwise order.
func (m *model) eachSquare(lits puzzle.Grid[sat.Lit], r rule, visit func(a, b, c, d sat.Lit)) {
	for c, here := range lits.All() {
		if far := c.Add(1, 1); lits.Has(far) {
			right, below := c.Add(0, 1), c.Add(1, 0)
			m.under(r, func() { visit(here, lits.At(right), lits.At(far), lits.At(below)) }, c, right, below, far)
		}
	}
}

// noFullSquare forbids a 2 by 2 square whose literals all hold.
func (m *model) noFullSquare(lits puzzle.Grid[sat.Lit], kind string) {
	r := rule{name: "two-by-two", says: "the 2×2 block {at} may not be all {text}", text: kind}
	m.eachSquare(lits, r, func(a, b, c, d sat.Lit) { m.forbid(a, b, c, d) })
}

// noCheckerboard forbids two cells to meet at a corner when the two beside them are of the other kind.
func (m *model) noCheckerboard(lits puzzle.Grid[sat.Lit], r rule) {
	m.eachSquare(lits, r, func(a, b, c, d sat.Lit) {
		m.require(a, b.Not(), c, d.Not())
		m.require(a.Not(), b, c.Not(), d)
	})
}

// shadedCounts states the numbers outside the board that count the shaded cells of their lane.
func (m *model) shadedCounts(shaded puzzle.Grid[sat.Lit], sides puzzle.Sides[int], things string) {
	for place, n := range sides.All(shaded.Rows, shaded.Cols) {
		if n >= 0 {
			m.clue("number", func() {
				m.fill(quota{name: "lane-count", of: "{area}", n: n, things: things}, shaded.Pick(place.Lane), place.Lane...)
			}, place.Cell)
		}
	}
}

// shadingVariants states the variants that compare the shading of cells.
func (m *model) shadingVariants(v puzzle.Variants, shaded puzzle.Grid[sat.Lit]) {
	m.variants(v, shaded.Rows, shaded.Cols, func(c puzzle.Cell) value { return shadingValue(shaded.At(c)) })
}

// countCells counts the cells whose literal holds. It adds up halves of the board, and halves of those,
// because the rules bound what a compact block can hold, and the search can then learn those bounds.
func (m *model) countCells(lits puzzle.Grid[sat.Lit]) sat.Int {
	var block func(corner puzzle.Cell, rows, cols int) sat.Int
	block = func(corner puzzle.Cell, rows, cols int) sat.Int {
		// The cut keeps 2 by 2 squares whole.
		half := max((max(rows, cols)+1)/4*2, 1)
		switch {
		case rows*cols == 1:
			return m.Count(1, lits.At(corner))
		case rows > cols:
			return m.Sum(rows*cols, block(corner, half, cols), block(corner.Add(half, 0), rows-half, cols))
		}
		return m.Sum(rows*cols, block(corner, rows, half), block(corner.Add(0, half), rows, cols-half))
	}
	return block(puzzle.Cell{}, lits.Rows, lits.Cols)
}
