package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// relation lists the values that go with a value. It is symmetric, and may list some that cannot occur.
type relation func(k int) []int

func equalValue(k int) []int { return []int{k} }

func oneApart(k int) []int { return []int{k - 1, k + 1} }

func doubleOrHalf(k int) []int {
	if k%2 == 0 {
		return []int{2 * k, k / 2}
	}
	return []int{2 * k}
}

// partners requires two cells to have values that go together.
func (m *model) partners(a, b value, with relation) {
	for _, pair := range [2][2]value{{a, b}, {b, a}} {
		m.forbid(pair[0].none)
		for k, lit := range pair[0].lits {
			if lit == sat.False {
				continue
			}
			clause := []sat.Lit{lit.Not()}
			for _, other := range with(k) {
				clause = append(clause, pair[1].is(other))
			}
			m.require(clause...)
		}
	}
}

// notPartners forbids two cells to have values that go together.
func (m *model) notPartners(a, b value, with relation) {
	for k, lit := range a.lits {
		if lit != sat.False {
			for _, other := range with(k) {
				m.require(lit.Not(), b.is(other).Not())
			}
		}
	}
}

// edgeKey orders two neighbours as NeighbourPairs does.
func edgeKey(pair []puzzle.Cell) [2]puzzle.Cell {
	return [2]puzzle.Cell{slices.MinFunc(pair, puzzle.Cell.Compare), slices.MaxFunc(pair, puzzle.Cell.Compare)}
}

// dots treats the lack of a dot as a clue too, where all are given.
func (m *model) dots(v puzzle.Variants, board puzzle.Grid[bool], at func(puzzle.Cell) value) {
	dotted := map[[2]puzzle.Cell]bool{}
	state := func(kind string, r rule, pairs [][]puzzle.Cell, with relation) {
		for _, pair := range pairs {
			dotted[edgeKey(pair)] = true
			m.clue(kind, func() {
				m.saying(r)
				m.partners(at(pair[0]), at(pair[1]), with)
			}, pair...)
		}
	}
	state("white dot", rule{name: "white-dot", says: "{cell} and {last} differ by 1"}, v.WhiteDots, oneApart)
	state("black dot", rule{name: "black-dot", says: "one of {cell} and {last} is twice the other"}, v.BlackDots, doubleOrHalf)
	if !v.AllWhite && !v.AllBlack {
		return
	}
	for _, pair := range board.NeighbourPairs() {
		if dotted[pair] {
			continue
		}
		m.clue("edge without a dot", func() {
			if v.AllWhite {
				m.saying(rule{name: "dot-unmarked", says: "with no dot, {cell} and {last} do not differ by 1"})
				m.notPartners(at(pair[0]), at(pair[1]), oneApart)
			}
			if v.AllBlack {
				m.saying(rule{name: "dot-unmarked", says: "with no dot, neither of {cell} and {last} is twice the other"})
				m.notPartners(at(pair[0]), at(pair[1]), doubleOrHalf)
			}
		}, pair[:]...)
	}
}

var touchRule = rule{name: "touching", says: "equal digits never touch", weight: basic}

// distantRepeats states the rules that forbid a repeat beyond rows, columns and regions.
func (m *model) distantRepeats(v puzzle.Variants, board puzzle.Grid[bool], within func([]puzzle.Cell) []value) {
	if v.Diagonal {
		for _, diagonal := range board.Diagonals() {
			m.clue("diagonal", func() {
				m.saying(rule{name: "diagonal", says: "no digit repeats on the diagonal from {cell}"})
				m.allDifferent(within(diagonal))
			}, diagonal...)
		}
	}
	var pairs [][]puzzle.Cell
	if v.AntiKnight {
		pairs = board.KnightPairs()
	}
	knights := len(pairs)
	if v.AntiKing {
		pairs = append(pairs, board.KingPairs()...)
	}
	for i, pair := range pairs {
		r := touchRule
		if i < knights {
			r.name, r.says = "anti-knight", "equal digits are never a knight's move apart"
		}
		for _, a := range within(pair[:1]) {
			for _, b := range within(pair[1:]) {
				m.under(r, func() { m.notPartners(a, b, equalValue) }, pair...)
			}
		}
	}
}
