package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Nanro states a Nanro puzzle.
func Nanro(p *puzzle.Nanro) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		filled := puzzle.MapGrid(p.Numbers, func(_ puzzle.Cell, n int) sat.Lit {
			if n != puzzle.NoClue && !m.switchable {
				return sat.True
			}
			return m.NewLit()
		})
		numbers := puzzle.NewGrid(filled.Rows, filled.Cols, value{})
		for _, region := range puzzle.RegionCells(p.Regions) {
			var count sat.Int
			m.under(rule{name: "region-count", says: "the region {at} has numbers, and each counts how many"}, func() {
				count = m.nanroCount(filled.Pick(region), p.Numbers.Pick(region))
			}, region...)
			for _, c := range region {
				numbers.Set(c, m.valueOf(count, filled.At(c)))
				m.showValue(c, numbers.At(c))
				if n := p.Numbers.At(c); n != puzzle.NoClue {
					m.clue("number", func() {
						m.require(filled.At(c))
						if n != puzzle.Unknown {
							m.equals(count, n)
						}
					}, c)
				}
			}
		}
		for _, pair := range filled.NeighbourPairs() {
			if p.Regions.At(pair[0]) != p.Regions.At(pair[1]) {
				m.under(rule{name: "equal-neighbours", says: "equal numbers may not meet across the border between {cell} and {last}"}, func() {
					for n, holds := range numbers.At(pair[0]).lits {
						m.forbid(holds, numbers.At(pair[1]).is(n))
					}
				}, pair[:]...)
			}
		}
		m.variants(p.Variants, filled.Rows, filled.Cols, numbers.At)
		m.noFullSquare(filled, "numbered")
		m.allJoined(filled, "numbered cells")
	}}
}

// nanroCount returns how many cells of a region are numbered, which is at least one.
func (m *model) nanroCount(filled []sat.Lit, givens []int) sat.Int {
	for _, n := range givens {
		if n > 0 && !m.switchable {
			m.exactly(n, filled...)
			return sat.Unary(min(n, len(filled)))
		}
	}
	m.require(filled...)
	count := m.Count(len(filled), filled...)
	if !m.explaining() {
		return count
	}
	// A hint has no need to rule out 0.
	m.require(count.AtLeast(1))
	above := make([]sat.Lit, len(filled)-1)
	for i := range above {
		above[i] = count.AtLeast(i + 2)
	}
	return sat.Unary(1, above...)
}
