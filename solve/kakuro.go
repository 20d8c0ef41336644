package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Kakuro states a Kakuro puzzle.
func Kakuro(p *puzzle.Kakuro) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		runs := p.Runs()
		candidates := puzzle.NewGrid(p.Blocks.Rows, p.Blocks.Cols, everyDigit)
		if !m.switchable && !m.narrowRuns(candidates, p.Givens, runs) {
			m.require()
			return
		}
		values := puzzle.MapGrid(candidates, func(c puzzle.Cell, set digitSet) value {
			if p.Blocks.At(c) {
				return value{none: sat.True}
			}
			v := m.oneDigit(c, m.digitLits(set))
			m.givenDigit(c, v, p.Givens.At(c))
			return v
		})
		for _, run := range runs {
			if settled(candidates, run.Cells) {
				continue
			}
			digits, kind := values.Pick(run.Cells), "across sum"
			if run.Direction == puzzle.Down {
				kind = "down sum"
			}
			m.under(rule{name: "repeat", says: "no digit repeats from {cell} to {last}", weight: basic}, func() { m.allDifferent(digits) }, run.Cells...)
			if run.Sum >= 0 {
				m.clue(kind, func() {
					m.saying(rule{name: "sum", says: "the different digits from {cell} to {last} add up to {n}", n: run.Sum}, run.Cells...)
					m.sumOfDifferent(digits, run.Sum)
				}, run.Head)
			}
		}
	}}
}

// digitLits returns a literal for each digit of a set, indexed by digit.
func (m *model) digitLits(set digitSet) []sat.Lit {
	lits := make([]sat.Lit, puzzle.KakuroDigits+1)
	for digit := 1; digit < len(lits); digit++ {
		if set == onlyDigit(digit) {
			lits[digit] = sat.True
		} else if set&onlyDigit(digit) != 0 {
			lits[digit] = m.NewLit()
		}
	}
	return lits
}
