package solve

import (
	"slices"

	"github.com/gridlens/gridlens/solve/sat"
)

// exactly requires k of the literals to hold.
func (m *model) exactly(k int, lits ...sat.Lit) { m.between(k, k, lits...) }

// atMost requires no more than k of the literals to hold.
func (m *model) atMost(k int, lits ...sat.Lit) { m.between(0, k, lits...) }

// between requires from low to high of the literals to hold.
func (m *model) between(low, high int, lits ...sat.Lit) {
	open := make([]sat.Lit, 0, len(lits))
	for _, l := range lits {
		switch l {
		case sat.False:
		case sat.True:
			low, high = low-1, high-1
		default:
			open = append(open, l)
		}
	}
	n := len(open)
	low, high = max(low, 0), min(high, n)
	switch {
	case low > high:
		m.require()
	case n <= 6 || high == 0 || low == n || high == n && low <= 1:
		m.everySubset(sat.Negated(open), high+1)
		m.everySubset(open, n-low+1)
	case high == 1:
		m.atMostOne(open)
		m.everySubset(open, n-low+1)
	case low > n-high && low > n/2:
		m.between(n-high, n-low, sat.Negated(open)...)
	default:
		limit := high + 1
		if high == n {
			limit = low
		}
		count := m.Count(limit, open...)
		m.require(count.AtLeast(low))
		m.require(count.AtMost(high))
	}
}

// everySubset requires a true literal among every choice of size literals.
func (m *model) everySubset(lits []sat.Lit, size int) {
	if size > len(lits) {
		return
	}
	chosen := make([]sat.Lit, size)
	var choose func(from, filled int)
	choose = func(from, filled int) {
		if filled == size {
			m.require(chosen...)
			return
		}
		for i := from; i <= len(lits)-(size-filled); i++ {
			chosen[filled] = lits[i]
			choose(i+1, filled+1)
		}
	}
	choose(0, 0)
}

// atMostOne pairs literals off in small groups, and then the groups.
func (m *model) atMostOne(lits []sat.Lit) {
	for len(lits) > 9 {
		var groups []sat.Lit
		for group := range slices.Chunk(lits, 4) {
			m.everySubset(sat.Negated(group), 2)
			groups = append(groups, m.Or(group...))
		}
		lits = groups
	}
	m.everySubset(sat.Negated(lits), 2)
}

// equals requires an integer to have a value.
func (m *model) equals(x sat.Int, k int) {
	m.require(x.AtLeast(k))
	m.require(x.AtMost(k))
}

// sumIs requires terms that are never negative to add up to k.
func (m *model) sumIs(k int, terms ...sat.Int) {
	a, b := m.Sum(k+1, terms[:len(terms)/2]...), m.Sum(k+1, terms[len(terms)/2:]...)
	for i := a.Low(); i <= a.High(); i++ {
		m.require(a.AtLeast(i).Not(), b.AtMost(k-i))
		m.require(a.AtMost(i).Not(), b.AtLeast(k-i))
	}
}
