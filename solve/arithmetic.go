package solve

import (
	"slices"

	"github.com/gridlens/gridlens/solve/sat"
)

// outcome is a sum or a product that some values may have, on a condition.
type outcome struct {
	result    int
	condition sat.Lit
}

// sumsOf returns a literal for each outcome, which implies its condition and that the values add up to it.
func (m *model) sumsOf(values []value, outcomes []outcome) []sat.Lit {
	if len(outcomes) == 0 {
		return nil
	}
	limit := 0
	for _, o := range outcomes {
		limit = max(limit, o.result+1)
	}
	sum := m.Sum(limit, m.amountsOf(values)...)
	lits := make([]sat.Lit, len(outcomes))
	for i, o := range outcomes {
		lits[i] = m.And(o.condition, sum.AtLeast(o.result), sum.AtMost(o.result))
	}
	return lits
}

// productsOf is sumsOf for products, of values and with results that are 1 or more. It adds up the powers of each prime.
func (m *model) productsOf(values []value, outcomes []outcome) []sat.Lit {
	if len(outcomes) == 0 {
		return nil
	}
	highest, _ := reachOf(values)
	parts, unexplained := make([][]sat.Lit, len(outcomes)), slices.Clone(outcomes)
	for _, prime := range primesUpTo(highest) {
		powers := slices.Clone(outcomes)
		for i := range powers {
			powers[i].result, unexplained[i].result = divideOut(unexplained[i].result, prime)
		}
		var exponents []value
		for _, v := range values {
			exponents = append(exponents, m.exponentOf(v, prime))
		}
		for i, lit := range m.sumsOf(exponents, powers) {
			parts[i] = append(parts[i], lit)
		}
	}
	lits := make([]sat.Lit, len(outcomes))
	for i, o := range unexplained {
		lits[i] = m.And(append(parts[i], o.condition, sat.Const(o.result == 1))...)
	}
	return lits
}

// exponentOf is how often a prime divides a value that is 1 or more.
func (m *model) exponentOf(v value, prime int) value {
	var digitsWith [][]sat.Lit
	for k := 1; k < len(v.lits); k++ {
		times, _ := divideOut(k, prime)
		if times == len(digitsWith) {
			digitsWith = append(digitsWith, nil)
		}
		digitsWith[times] = append(digitsWith[times], v.lits[k])
	}
	var exponent value
	for _, lits := range digitsWith {
		exponent.lits = append(exponent.lits, m.Or(lits...))
	}
	return exponent
}

// divideOut divides a positive number by a prime as often as that goes.
func divideOut(n, prime int) (times, rest int) {
	for ; n%prime == 0; n /= prime {
		times++
	}
	return times, n
}

func primesUpTo(highest int) (primes []int) {
	for n := 2; n <= highest; n++ {
		if !slices.ContainsFunc(primes, func(prime int) bool { return n%prime == 0 }) {
			primes = append(primes, n)
		}
	}
	return primes
}
