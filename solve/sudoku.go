package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Sudoku states a Sudoku puzzle.
func Sudoku(p *puzzle.Sudoku) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		whole := p.Givens.Clone()
		for c, split := range p.Split.All() {
			if split {
				whole.Set(c, puzzle.NoClue)
			}
		}
		holds := m.latinSquare(whole, p.Digits, puzzle.RegionCells(p.Regions)...)
		second := puzzle.NewGrid(holds.Rows, holds.Cols, value{none: sat.True})
		first := puzzle.MapGrid(holds, func(c puzzle.Cell, digits []sat.Lit) value {
			if !p.Split.At(c) {
				return m.oneDigit(c, digits)
			}
			smaller, larger := m.twoDigits(c, digits)
			m.givenDigit(c, smaller, p.Givens.At(c))
			m.givenDigit(c, larger, p.Larger.At(c))
			second.Set(c, larger)
			return smaller
		})
		for _, region := range p.ExtraRegions {
			values, entries := first.Pick(region), len(region)
			for _, c := range region {
				if p.Split.At(c) {
					values, entries = append(values, second.At(c)), entries+1
				}
			}
			m.clue("extra region", func() {
				needs, limit := onceIn("{clue}")
				for digit := 1; digit <= p.Digits; digit++ {
					needs.n, limit.n = digit, digit
					m.betweenAs(needs, limit, entries/p.Digits, 1, having(digit, values)) // A full region needs every digit.
				}
			}, region...)
		}
		m.variants(p.Variants, holds.Rows, holds.Cols, first.At, second.At)
	}}
}

// twoDigits makes a split cell hold exactly two of its digits, and shows them.
func (m *model) twoDigits(c puzzle.Cell, digits []sat.Lit) (smaller, larger value) {
	below := sat.False
	for _, held := range digits {
		smaller.lits = append(smaller.lits, m.And(held, below.Not()))
		larger.lits = append(larger.lits, m.And(held, below))
		below = m.Or(below, held)
	}
	m.under(rule{name: "last-option", says: "the split cell {at} holds exactly two digits"}, func() {
		m.exactly(1, smaller.lits...)
		m.exactly(1, larger.lits...)
	}, c)
	for high, held := range digits {
		for low := range high {
			m.showToken(c, puzzle.SplitDigits(low, high), m.And(digits[low], held), whenTrue)
		}
	}
	return smaller, larger
}
