package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// EasyAsABC states an Easy as ABC puzzle.
func EasyAsABC(p *puzzle.EasyAsABC) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		size := p.Givens.Rows
		gaps := size - len(p.Letters)
		m.symbols = p.Letters
		empty := m.newLits(size, size)
		letters := puzzle.MapGrid(m.latinSquare(puzzle.NewGrid(size, size, puzzle.NoClue), len(p.Letters)), func(c puzzle.Cell, lits []sat.Lit) value {
			v := value{lits: lits, none: empty.At(c)}
			m.oneOf(c, append([]sat.Lit{v.none}, lits...))
			m.showEmpty(c, v.none)
			for i, letter := range p.Letters {
				m.showToken(c, letter, v.is(i+1), whenTrue)
			}
			if given := p.Givens.At(c); given > 0 {
				m.clue("letter", func() { m.require(v.is(given)) }, c)
			}
			return v
		})
		// The count follows from the rest, but only by an argument that the solver is slow to find.
		for _, lane := range empty.Lanes() {
			m.fill(quota{name: "lane-count", of: "{area}", n: gaps, things: "empty cell{s}"}, empty.Pick(lane), lane...)
		}
		for place, first := range p.First.All(size, size) {
			if first > 0 {
				m.clue("letter", func() {
					m.saying(rule{name: "first", says: "the clue {at} sees {a} first", n: first}, place.Lane...)
					m.firstValue(letters.Pick(place.Lane), first, gaps)
				}, place.Cell)
			}
		}
	}}
}

// firstValue requires k, which a lane holds once, to be its first value, after no more than gaps cells without one.
func (m *model) firstValue(lane []value, k, gaps int) {
	inView := sat.True
	for i, v := range lane {
		m.require(inView.Not(), v.none, v.is(k))
		m.require(inView, v.is(k).Not())
		if i < gaps {
			inView = m.And(inView, v.none)
		} else {
			inView = sat.False
		}
	}
}
