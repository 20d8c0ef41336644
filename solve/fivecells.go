package solve

import (
	"math/bits"

	"github.com/gridlens/gridlens/puzzle"
)

// FiveCells states a Five Cells puzzle.
func FiveCells(p *puzzle.FiveCells) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		t := m.newTiling(p.Board, func(c puzzle.Cell, joins puzzle.Arms, _ int) bool {
			n := p.Numbers.At(c)
			return m.switchable || n < 0 || n == 4-bits.OnesCount8(uint8(joins))
		})
		for c, n := range p.Numbers.All() {
			if open := t.At(c); n >= 0 {
				m.clue("number", func() {
					m.saying(rule{name: "number", says: "the {n} {at} has {n} border{s} around it", n: n})
					m.exactly(4-n, open[:]...)
				}, c)
			}
		}
	}}
}
