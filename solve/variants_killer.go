package solve

import (
	"slices"

	"github.com/gridlens/gridlens/solve/sat"
)

// killerCage requires the values to differ and, unless sum is nil, to add up to it.
func (m *model) killerCage(values []value, sum *int) {
	if sum == nil {
		m.saying(rule{name: "cage-repeat", says: "no digit repeats in the cage {at}"})
	} else {
		m.saying(rule{name: "cage-sum", says: "the different digits of the cage {at} add up to {n}", n: *sum})
	}
	m.allDifferent(values)
	if sum != nil {
		m.sumOfDifferent(values, *sum)
	}
}

// reachOf returns the highest that any of the values can be, and how many of them are surely 1 or more.
func reachOf(values []value) (highest, surely int) {
	for _, v := range values {
		highest = max(highest, len(v.lits)-1)
		if v.none == sat.False && v.is(0) == sat.False {
			surely++
		}
	}
	return highest, surely
}

// allDifferent forbids a value twice. It does the counting too, at which a SAT solver is poor.
func (m *model) allDifferent(values []value) {
	highest, surely := reachOf(values)
	if surely > highest {
		m.require()
		return
	}
	for k := range highest + 1 {
		if m.atMost(1, having(k, values)...); k > 0 && surely == highest {
			m.require(having(k, values)...)
		}
	}
}

// sumOfDifferent requires values that are known to differ to add up to sum.
func (m *model) sumOfDifferent(values []value, sum int) {
	highest, surely := reachOf(values)
	if sets, few := digitSets(sum, highest, surely, len(values)); few {
		used := make([]sat.Lit, highest+1)
		for digit := 1; digit <= highest; digit++ {
			used[digit] = m.Or(having(digit, values)...)
		}
		m.oneDigitSet(used, sets)
		return
	}
	m.sumIs(sum, m.amountsOf(values)...)
}

func (m *model) amountsOf(values []value) []sat.Int {
	amounts := make([]sat.Int, len(values))
	for i, v := range values {
		amounts[i] = m.amountOf(v)
	}
	return amounts
}

// oneDigitSet requires the digits in use to be one of the sets, which is how a puzzler
// thinks of a cage, and rules out far more than adding the cells up does. It returns a literal for each set.
func (m *model) oneDigitSet(inUse []sat.Lit, sets [][]int) (chosen []sat.Lit) {
	chosen = m.NewLits(len(sets))
	m.require(chosen...)
	for digit, used := range inUse {
		var with, without []sat.Lit
		for i, set := range sets {
			if slices.Contains(set, digit) {
				with = append(with, chosen[i])
				m.AddIf(chosen[i], used)
			} else {
				without = append(without, chosen[i])
				m.AddIf(chosen[i], used.Not())
			}
		}
		m.require(append(with, used.Not())...)
		m.require(append(without, used)...)
	}
	return chosen
}

// digitSets lists the sets of fewest to most different digits from 1 to highest that
// add up to sum. It gives up, and reports false, if there are too many to be of use.
func digitSets(sum, highest, fewest, most int) (sets [][]int, few bool) {
	const maxSets = 200
	steps := 20000
	var extend func(set []int, left, top int) bool
	extend = func(set []int, left, top int) bool {
		if left == 0 && len(set) >= fewest {
			sets = append(sets, slices.Clone(set))
		}
		for digit := min(top, left); digit > 0 && digit*(most-len(set)) >= left; digit-- {
			if steps--; steps < 0 || len(sets) > maxSets || !extend(append(set, digit), left-digit, digit-1) {
				return false
			}
		}
		return true
	}
	few = extend(nil, sum, highest)
	return sets, few
}
