package solve

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// value is what a cell is worth: a number that is never negative, or nothing.
// Exactly one of its literals holds, which whoever builds it must see to.
type value struct {
	lits []sat.Lit // lits[k] holds when the value is k; False where it cannot be
	none sat.Lit   // holds when the cell has no value
}

// is returns the literal for the value k.
func (v value) is(k int) sat.Lit {
	if k < 0 || k >= len(v.lits) {
		return sat.False
	}
	return v.lits[k]
}

// shadingValue is 1 for a shaded cell and 0 for any other.
func shadingValue(shaded sat.Lit) value { return value{lits: []sat.Lit{shaded.Not(), shaded}} }

// newValue returns a fresh value of a cell, from low to high.
func (m *model) newValue(c puzzle.Cell, low, high int) value {
	v := value{lits: append(make([]sat.Lit, low), m.NewLits(high-low+1)...)}
	m.oneOf(c, v.lits)
	return v
}

// valueOf is the integer when present holds, and nothing otherwise.
func (m *model) valueOf(x sat.Int, present sat.Lit) value {
	v := value{lits: make([]sat.Lit, x.High()+1), none: present.Not()}
	for k := max(x.Low(), 0); k <= x.High(); k++ {
		v.lits[k] = m.And(present, x.AtLeast(k), x.AtMost(k))
	}
	return v
}

// amountOf is a value as an integer to add or compare. Nothing counts as 0.
func (m *model) amountOf(v value) sat.Int {
	low := slices.IndexFunc(v.lits, func(l sat.Lit) bool { return l != sat.False })
	if low < 0 {
		return sat.Int{}
	}
	if v.none != sat.False {
		low = 0
	}
	above := make([]sat.Lit, len(v.lits)-1-low)
	higher := sat.False
	for k := len(v.lits) - 1; k > low; k-- {
		m.AddIf(higher, v.lits[k].Not())
		higher = m.Or(higher, v.lits[k])
		above[k-low-1] = higher
	}
	m.AddIf(higher, v.lits[low].Not())
	m.AddIf(higher, v.none.Not())
	if !m.explaining() { // It is implied, and a hint should name the rule that implies it.
		m.Add(higher, v.lits[low], v.none)
	}
	return sat.Unary(low, above...)
}

// showValue writes a value in its cell as a number.
func (m *model) showValue(c puzzle.Cell, v value) {
	m.showEmpty(c, v.none)
	for k, lit := range v.lits {
		if lit != sat.False {
			m.showToken(c, strconv.Itoa(k), lit, whenTrue)
		}
	}
}

// having returns each value's literal for k.
func having(k int, values []value) []sat.Lit {
	lits := make([]sat.Lit, len(values))
	for i, v := range values {
		lits[i] = v.is(k)
	}
	return lits
}

// sameValue requires two values to be equal, or both to be nothing.
func (m *model) sameValue(a, b value) {
	m.same(a.none, b.none)
	for k := range max(len(a.lits), len(b.lits)) {
		m.same(a.is(k), b.is(k))
	}
}
