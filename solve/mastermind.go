package solve

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Mastermind states a Mastermind puzzle.
func Mastermind(p *puzzle.Mastermind) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		var answer []value
		for c, given := range p.Givens.All() {
			answer = append(answer, m.newValue(c, p.Lowest, p.Highest))
			m.showValue(c, answer[c.Col])
			m.givenDigit(c, answer[c.Col], given)
		}
		times := make([]sat.Int, p.Highest+1) // that each digit occurs
		for digit := range times {
			times[digit] = m.Count(len(answer), having(digit, answer)...)
			if !p.Repeats {
				m.under(rule{name: "repeat", says: "the answer takes {a} only once", n: digit, weight: basic}, func() { m.require(times[digit].AtMost(1)) })
			}
		}
		for _, guess := range p.Guesses {
			// A guess's second 7 earns a peg of some colour if the answer has two 7s or more.
			var black, pegs []sat.Lit
			name, nth := "guess ", make([]int, len(times))
			for i, digit := range guess.Digits {
				nth[digit]++
				black, pegs = append(black, answer[i].is(digit)), append(pegs, times[digit].AtLeast(nth[digit]))
				name += strconv.Itoa(digit)
			}
			m.clue(name, func() {
				m.fill(quota{name: "pegs", of: "{clue}", n: guess.Black, things: "digit{s} in the right place"}, black)
				m.fill(quota{name: "pegs", of: "{clue}", n: guess.Black + guess.White, things: "digit{s} in common with the answer"}, pegs)
			})
		}
		m.variants(p.Variants, 1, len(answer), func(c puzzle.Cell) value { return answer[c.Col] })
		if p.Optimize {
			var digits []sat.Int
			for _, v := range answer {
				digits = append(digits, m.amountOf(v))
			}
			m.maximize(digits...)
		}
	}}
}
