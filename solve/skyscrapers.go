package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Skyscrapers states a Skyscrapers puzzle.
func Skyscrapers(p *puzzle.Skyscrapers) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		size := p.Givens.Rows
		heights := puzzle.MapGrid(m.latinSquare(p.Givens, size), m.oneDigit)
		amount := onceACell(m, func(c puzzle.Cell) sat.Int { return m.amountOf(heights.At(c)) })
		for place, want := range p.Seen.All(size, size) {
			if want < 0 {
				continue
			}
			m.clue("number", func() {
				m.saying(rule{name: "seen", says: "the {n} {at} sees exactly {n} building{s}", n: want}, place.Lane...)
				m.exactly(want, m.visibleBuildings(place.Lane, heights, amount)...)
				if want == 1 && m.explaining() {
					m.require(heights.At(place.Lane[0]).is(size))
				}
				// A building that is too tall too soon leaves too few to be seen behind it.
				for i, c := range place.Lane[:want-1] {
					m.require(amount(c).AtMost(size - want + 1 + i))
				}
			}, place.Cell)
		}
		if p.Optimize {
			var counts []sat.Int
			for _, place := range p.Circles() {
				counts = append(counts, m.Count(size, m.visibleBuildings(place.Lane, heights, amount)...))
			}
			m.maximize(m.Sum(size*len(counts), counts...))
		}
	}}
}

// visibleBuildings tells for each cell of a lane whether it is taller than all before it.
func (m *model) visibleBuildings(lane []puzzle.Cell, heights puzzle.Grid[value], amount func(puzzle.Cell) sat.Int) []sat.Lit {
	size := len(lane)
	visible := []sat.Lit{sat.True}
	reached := make([]sat.Lit, size+1) // reached[k]: a building so far is at least k tall
	for i := 1; i < size; i++ {
		seen := m.NewLit()
		for k := 1; k <= size; k++ {
			// Of i different heights, one is at least i.
			reached[k] = m.Or(sat.Const(k <= i), reached[k], amount(lane[i-1]).AtLeast(k))
			m.Add(amount(lane[i]).AtLeast(k).Not(), reached[k], seen)
			m.Add(amount(lane[i]).AtMost(k).Not(), reached[k].Not(), seen.Not())
		}
		m.Add(heights.At(lane[i]).is(size).Not(), seen)
		visible = append(visible, seen)
	}
	return visible
}
