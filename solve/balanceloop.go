package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// BalanceLoop states a Balance Loop puzzle.
func BalanceLoop(p *puzzle.BalanceLoop) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newLoop(m.cellsThrough(puzzle.MapGrid(p.Pearls, func(_ puzzle.Cell, pearl *puzzle.Pearl) bool { return pearl != nil })))
		var blanks []sat.Int
		for c, pearl := range p.Pearls.All() {
			if pearl == nil {
				continue
			}
			limit := puzzle.MaxSide
			if pearl.Number >= 0 {
				limit = pearl.Number
			}
			lengths := m.segments(l, c, limit)
			m.clue("circle", func() {
				m.require(l.visited.At(c))
				m.saying(balanceRule(*pearl))
				for i, a := range lengths {
					for _, b := range lengths[:i] {
						m.when(m.And(a.AtLeast(1), b.AtLeast(1)), func() { m.balance(*pearl, a, b) })
					}
				}
			}, c)
			if p.Optimize && pearl.Number == puzzle.Unknown {
				blanks = append(blanks, m.Sum(p.Pearls.Rows+p.Pearls.Cols-2, lengths[:]...))
			}
		}
		if p.Optimize {
			m.maximize(m.Sum(len(blanks)*2*puzzle.MaxSide, blanks...))
		}
	}}
}

func balanceRule(pearl puzzle.Pearl) rule {
	r := rule{name: "black-circle", says: "the two straight lines from the black circle {at} differ in length", n: pearl.Number}
	if pearl.Tone == puzzle.White {
		r.name, r.says = "white-circle", "the two straight lines from the white circle {at} are equally long"
	}
	if pearl.Number >= 0 {
		r.says += " and add up to {n}"
	}
	return r
}

// balance states a circle's rule for the two segments that leave it.
func (m *model) balance(pearl puzzle.Pearl, a, b sat.Int) {
	if pearl.Number >= 0 {
		m.lengthsAddUp(pearl.Number, a, b)
	}
	if pearl.Tone == puzzle.White {
		m.sameLength(a, b)
		return
	}
	for k := 1; k <= min(a.High(), b.High()); k++ {
		m.forbid(a.AtLeast(k), a.AtMost(k), b.AtLeast(k), b.AtMost(k))
	}
}
