package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// latinSquare puts each digit from 1 to highest once in every row, column and region. It returns each
// cell's literals, indexed by digit; how many digits a cell holds is for the caller to say.
func (m *model) latinSquare(givens puzzle.Grid[int], highest int, regions ...[]puzzle.Cell) puzzle.Grid[[]sat.Lit] {
	return m.fillGroups(givens, append(givens.Lanes(), regions...), "{box}", func(puzzle.Cell) int { return highest })
}

// fillGroups is latinSquare for any groups. The cells of a group have the same highest digit, and no given exceeds it.
func (m *model) fillGroups(givens puzzle.Grid[int], groups [][]puzzle.Cell, groupName string, highestAt func(puzzle.Cell) int) puzzle.Grid[[]sat.Lit] {
	groupsOf := puzzle.NewGrid[[]int](givens.Rows, givens.Cols, nil)
	placed := make([][]bool, len(groups)) // by group and digit
	for g, group := range groups {
		placed[g] = make([]bool, highestAt(group[0])+1)
		for _, c := range group {
			groupsOf.Set(c, append(groupsOf.At(c), g))
			if given := givens.At(c); given > 0 && !m.switchable {
				placed[g][given] = true
			}
		}
	}
	holds := puzzle.MapGrid(givens, func(c puzzle.Cell, given int) []sat.Lit {
		lits := make([]sat.Lit, highestAt(c)+1)
		if given > 0 && !m.switchable {
			lits[given] = sat.True
			return lits
		}
		for digit := 1; digit < len(lits); digit++ {
			if !slices.ContainsFunc(groupsOf.At(c), func(g int) bool { return placed[g][digit] }) {
				lits[digit] = m.NewLit()
			}
		}
		return lits
	})
	var places []sat.Lit
	needs, limit := onceIn(groupName)
	for _, group := range groups {
		for digit := 1; digit <= highestAt(group[0]); digit++ {
			places = places[:0]
			for _, c := range group {
				places = append(places, holds.At(c)[digit])
			}
			needs.n, limit.n = digit, digit
			m.betweenAs(needs, limit, 1, 1, places, group...)
		}
	}
	for c, given := range givens.All() {
		m.givenDigit(c, value{lits: holds.At(c)}, given)
	}
	return holds
}

// onceIn words the rule that a group has the digit n once.
func onceIn(group string) (needs, limit rule) {
	return rule{name: "once", says: group + " needs {a}", forces: group + " has no other place for {a}"},
		rule{name: "repeat", says: group + " takes {a} only once", forces: group + " already has {a}", weight: basic}
}

// oneOf requires a cell to take one of its options.
func (m *model) oneOf(c puzzle.Cell, options []sat.Lit) {
	m.betweenAs(rule{name: "last-option", says: "something must fit in {cell}", forces: "nothing else fits in {cell}"}, plumbing, 1, 1, options, c)
}

// givenDigit states a cell's printed digit, if it has one.
func (m *model) givenDigit(c puzzle.Cell, v value, given int) {
	if given >= 0 {
		m.clue("digit", func() { m.require(v.is(given)) }, c)
	}
}

// oneDigit makes a cell hold exactly one of its digits, and shows it.
func (m *model) oneDigit(c puzzle.Cell, digits []sat.Lit) value {
	m.oneOf(c, digits)
	m.showValue(c, value{lits: digits})
	return value{lits: digits}
}
