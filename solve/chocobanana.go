package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// ChocoBanana states a Choco Banana puzzle. The chocolate is shaded and the banana is not.
func ChocoBanana(p *puzzle.ChocoBanana) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		shaded := m.newShading(p.Numbers.Rows, p.Numbers.Cols)
		banana := inverted(shaded)
		// A shaded group without an inner corner is a rectangle.
		m.eachSquare(shaded, rule{name: "shaded-shape", says: "a shaded group cannot bend in the 2×2 block {at}"}, func(a, b, c, d sat.Lit) {
			for range 4 {
				m.forbid(a, b, c, d.Not())
				a, b, c, d = b, c, d, a
			}
		})
		m.noRectangles(banana)
		for c, n := range p.Numbers.All() {
			if n > 0 {
				m.clue("number", func() {
					m.saying(rule{name: "size", says: "the group of the {n} {at} has {n} cell{s} and is a rectangle only if shaded", n: n})
					m.when(shaded.At(c), func() { m.chocolateSize(shaded, c, n) })
					m.bananaSize(banana, p.Numbers, c)
				}, c)
			}
		}
		if p.Variants.Any() {
			var odd puzzle.Grid[sat.Lit]
			m.under(rule{name: "even-odd", says: "a mark for even or odd speaks of the size of its group"}, func() {
				odd = m.oddGroups(shaded, slices.Concat(p.Variants.Even, p.Variants.Odd))
			})
			m.variants(p.Variants, shaded.Rows, shaded.Cols, func(c puzzle.Cell) value {
				return value{lits: []sat.Lit{1: odd.At(c), 2: odd.At(c).Not()}}
			})
		}
	}}
}

// oddGroups returns, for some cells, whether the group of each has an odd size.
// A group can be any size, so each is counted only when it turns up.
func (m *model) oddGroups(shaded puzzle.Grid[sat.Lit], cells []puzzle.Cell) puzzle.Grid[sat.Lit] {
	odd := puzzle.NewGrid(shaded.Rows, shaded.Cols, sat.False)
	for _, c := range cells {
		odd.Set(c, m.NewLit())
	}
	for _, colour := range []puzzle.Grid[sat.Lit]{shaded, inverted(shaded)} {
		m.lazy(func() {
			for _, group := range colour.Areas(m.Value, nil) {
				for _, claim := range odd.Pick(group) {
					if claim == sat.False {
						continue
					}
					if len(group)%2 == 0 {
						claim = claim.Not()
					}
					if !m.Value(claim) {
						m.require(append(otherThanGroup(colour, group), claim)...)
					}
				}
			}
		})
	}
	return odd
}

// noRectangles forbids every group that is a rectangle: the small ones at once, and others as they turn up.
func (m *model) noRectangles(in puzzle.Grid[sat.Lit]) {
	small, unshaded := 6, rule{name: "unshaded-shape", says: "the unshaded group {at} may not be a rectangle"}
	if m.explaining() {
		small = 12
	}
	forbid := func(corner puzzle.Cell, rows, cols int) {
		var cells []puzzle.Cell
		for i := range rows * cols {
			cells = append(cells, corner.Add(i/cols, i%cols))
		}
		if in.Has(cells[len(cells)-1]) {
			m.spend(len(cells) * regionPrice)
			m.under(unshaded, func() { m.require(otherThanGroup(in, cells)...) }, cells...)
		}
	}
	for corner := range in.All() {
		for rows := 1; rows <= small; rows++ {
			for cols := 1; rows*cols <= small; cols++ {
				forbid(corner, rows, cols)
			}
		}
	}
	m.lazyUnder(unshaded, func() {
		for _, group := range in.Areas(m.Value, nil) {
			corner, far, inside := group[0], group[0], true
			for _, c := range group {
				far, inside = puzzle.Cell{Row: max(far.Row, c.Row), Col: max(far.Col, c.Col)}, inside && c.Col >= corner.Col
			}
			if inside && len(group) == (far.Row-corner.Row+1)*(far.Col-corner.Col+1) {
				m.require(otherThanGroup(in, group)...)
			}
		}
	})
}

// otherThanGroup returns literals of which one holds unless the cells are a whole group.
func otherThanGroup(in puzzle.Grid[sat.Lit], cells []puzzle.Cell) []sat.Lit {
	lits := sat.Negated(in.Pick(cells))
	seen := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		seen[c] = true
	}
	for _, c := range cells {
		for _, n := range in.Neighbours(c) {
			if !seen[n] {
				seen[n], lits = true, append(lits, in.At(n))
			}
		}
	}
	return lits
}

// chocolateSize requires the rectangle through a cell to have an area.
func (m *model) chocolateSize(shaded puzzle.Grid[sat.Lit], c puzzle.Cell, area int) {
	span := func(d puzzle.Direction) sat.Int {
		before, after := shaded.Pick(shaded.Ray(c, d)), shaded.Pick(shaded.Ray(c, d.Opposite()))
		return m.Sum(area+1, sat.Unary(1), m.Sum(area, m.Run(area, before...), m.Run(area, after...)))
	}
	height, width := span(puzzle.Up), span(puzzle.Left)
	var shapes []sat.Lit
	for rows := 1; rows <= min(area, shaded.Rows); rows++ {
		if cols := area / rows; rows*cols == area {
			shapes = append(shapes, m.And(height.AtLeast(rows), height.AtMost(rows), width.AtLeast(cols), width.AtMost(cols)))
		}
	}
	m.require(shapes...)
}

// bananaSize gives the group of a number its size, if it is unshaded. Only the cells within its reach are looked at.
func (m *model) bananaSize(banana puzzle.Grid[sat.Lit], numbers puzzle.Grid[int], clue puzzle.Cell) {
	size := numbers.At(clue)
	if size < 3 { // Fewer cells always make a rectangle.
		m.forbid(banana.At(clue))
		return
	}
	corner := puzzle.Cell{Row: max(clue.Row-size, 0), Col: max(clue.Col-size, 0)}
	member := puzzle.NewGrid(min(clue.Row+size+1, banana.Rows)-corner.Row, min(clue.Col+size+1, banana.Cols)-corner.Col, sat.False)
	local := func(c puzzle.Cell) puzzle.Cell { return c.Add(-corner.Row, -corner.Col) }
	member.Set(local(clue), banana.At(clue))
	members := []sat.Lit{banana.At(clue)}
	for layer, steps := []puzzle.Cell{clue}, 1; len(layer) > 0; steps++ {
		var next []puzzle.Cell
		for _, c := range layer {
			for _, n := range banana.Neighbours(c) {
				otherSize := !m.switchable && numbers.At(n) > 0 && numbers.At(n) != size
				if member.At(local(n)) == sat.False && steps < size && !otherSize {
					lit := m.NewLit()
					member.Set(local(n), lit)
					members, next = append(members, lit), append(next, n)
					m.require(lit.Not(), banana.At(n))
					m.require(lit.Not(), banana.At(clue))
				}
				m.require(member.At(local(c)).Not(), banana.At(n).Not(), member.At(local(n)))
			}
		}
		layer = next
	}
	m.when(banana.At(clue), func() {
		m.exactly(size, members...)
		m.connected(member, corner)
	})
}
