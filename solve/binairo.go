package solve

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Binairo states a Binairo puzzle.
func Binairo(p *puzzle.Binairo) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		one := puzzle.MapGrid(p.Givens, func(c puzzle.Cell, given int) sat.Lit {
			if given != puzzle.NoClue && !m.switchable {
				return sat.Const(given == 1)
			}
			lit := m.NewLit()
			if given != puzzle.NoClue {
				m.clue("digit", func() { m.same(lit, sat.Const(given == 1)) }, c)
			}
			return lit
		})
		m.showTokens(inverted(one), "0", whenTrue)
		m.showTokens(one, "1", whenTrue)
		var lanes [][]sat.Lit
		places := one.Lanes()
		for _, cells := range places {
			lane := one.Pick(cells)
			for i := range len(lane) - 2 {
				m.under(rule{name: "three-alike", says: "the three cells from {cell} to {last} may not all be alike"}, func() { m.between(1, 2, lane[i:i+3]...) }, cells[i:i+3]...)
			}
			m.halfOnes(lane, cells)
			lanes = append(lanes, lane)
		}
		m.noTwins("rows", lanes[:one.Rows], places[:one.Rows])
		m.noTwins("columns", lanes[one.Rows:], places[one.Rows:])
	}}
}

// halfOnes requires half of a lane to be ones. Three cells in a row hold one or two, so it is enough to count those that hold two.
func (m *model) halfOnes(lane []sat.Lit, cells []puzzle.Cell) {
	if m.explaining() {
		const says, forces = "{area} takes only {n} of each digit", "{area} already has its {n} "
		n := len(lane) / 2
		m.betweenAs(rule{name: "lane-count", says: says, forces: forces + "zeros", n: n}, rule{name: "lane-count", says: says, forces: forces + "ones", n: n}, n, n, lane, cells...)
		return
	}
	triples := len(lane) / 3
	further := slices.Clone(lane[3*triples:])
	for triple := range slices.Chunk(lane[:3*triples], 3) {
		two := m.NewLit()
		for i, a := range triple {
			b := triple[(i+1)%3]
			m.require(a.Not(), b.Not(), two)
			m.require(a, b, two.Not())
		}
		further = append(further, two)
	}
	m.exactly(len(lane)/2-triples, further...)
}

// noTwins requires lanes of Binairo to differ. Few pairs ever come close, so each is stated only once it has matched.
func (m *model) noTwins(kind string, lanes [][]sat.Lit, places [][]puzzle.Cell) {
	if m.explaining() {
		for i, a := range lanes {
			for j, b := range lanes[:i] {
				says := fmt.Sprintf("%s %d and %d must differ", kind, j+1, i+1)
				m.under(rule{name: "twins", says: says}, func() { m.differ(a, b) }, slices.Concat(places[j], places[i])...)
			}
		}
		return
	}
	if !enoughPatterns(len(lanes[0]), len(lanes)) {
		m.require()
	}
	m.lazy(func() {
		for i, a := range lanes {
			for _, b := range lanes[:i] {
				if slices.EqualFunc(a, b, func(x, y sat.Lit) bool { return m.Value(x) == m.Value(y) }) {
					m.differ(a, b)
				}
			}
		}
	})
}

func (m *model) differ(a, b []sat.Lit) {
	differs := make([]sat.Lit, len(a))
	for k := range a {
		differs[k] = m.Xor(a[k], b[k])
	}
	m.require(differs...)
}

// enoughPatterns reports whether a lane of some length can be filled in so many ways, which a search would have to try one by one.
func enoughPatterns(length, needed int) bool {
	const ample = 12 // has more patterns than a board has lanes
	if length >= ample {
		return true
	}
	all := uint(1)<<length - 1
	for ones := range all {
		if zeros := all &^ ones; 2*bits.OnesCount(ones) == length && ones&(ones>>1)&(ones>>2) == 0 && zeros&(zeros>>1)&(zeros>>2) == 0 {
			needed--
		}
	}
	return needed <= 0
}
