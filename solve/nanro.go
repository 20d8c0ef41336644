package solve

import (
	"strconv"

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
		numbers := puzzle.NewGrid(filled.Rows, filled.Cols, []nanroNumber(nil))
		for _, region := range puzzle.RegionCells(p.Regions) {
			count := m.nanroCount(filled.Pick(region), p.Numbers.Pick(region))
			for n := max(count.Low(), 1); n <= count.High(); n++ {
				is := m.And(count.AtLeast(n), count.AtMost(n))
				for _, c := range region {
					holds := m.And(is, filled.At(c))
					numbers.Set(c, append(numbers.At(c), nanroNumber{n, holds}))
					m.showToken(c, strconv.Itoa(n), holds, whenTrue)
				}
			}
			for _, c := range region {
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
		for c, region := range p.Regions.All() {
			for _, next := range []puzzle.Cell{c.Step(puzzle.Right), c.Step(puzzle.Down)} {
				if p.Regions.At(next) == region {
					continue
				}
				for _, a := range numbers.At(c) {
					for _, b := range numbers.At(next) {
						if a.n == b.n {
							m.forbid(a.holds, b.holds)
						}
					}
				}
			}
		}
		m.noFullSquare(filled)
		m.connected(filled)
	}}
}

type nanroNumber struct {
	n     int
	holds sat.Lit
}

// nanroCount returns how many cells of a region are numbered, which is at least one.
func (m *model) nanroCount(filled []sat.Lit, givens []int) sat.Int {
	for _, n := range givens {
		if n > 0 && !m.switchable {
			m.exactly(n, filled...)
			return sat.Unary(n)
		}
	}
	m.require(filled...)
	return m.Count(len(filled), filled...)
}
