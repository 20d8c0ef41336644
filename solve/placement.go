package solve

import (
	"iter"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// placement is one way to lay a piece on the board.
type placement struct {
	cells  []puzzle.Cell
	chosen sat.Lit
}

// layout is a choice among placements. Add the candidates with place, then state how they cover the board.
type layout struct {
	all  []placement
	over puzzle.Grid[[]int32] // for each cell, the indexes in all of the placements that cover it
}

func newLayout(rows, cols int) *layout {
	return &layout{over: puzzle.NewGrid[[]int32](rows, cols, nil)}
}

// place adds one candidate, whose cells must be on the board, and returns the literal for choosing it.
func (m *model) place(l *layout, cells []puzzle.Cell) sat.Lit {
	if len(l.all)%1024 == 0 {
		m.Poll()
	}
	for _, c := range cells {
		l.over.Set(c, append(l.over.At(c), int32(len(l.all)))) //nolint:gosec // Memory ends long before 2^31 placements.
	}
	chosen := m.NewLit()
	l.all = append(l.all, placement{cells, chosen})
	return chosen
}

// placeAll is place for many candidates, such as those of puzzle.Placements.
func (m *model) placeAll(l *layout, candidates iter.Seq[[]puzzle.Cell]) []placement {
	first := len(l.all)
	for cells := range candidates {
		m.place(l, cells)
	}
	return slices.Clip(l.all[first:])
}

// choices returns the literal of each placement.
func choices(placements []placement) []sat.Lit {
	lits := make([]sat.Lit, len(placements))
	for i, p := range placements {
		lits[i] = p.chosen
	}
	return lits
}

// covering returns the literals of the placements over a cell that pass the test, or all of them if it is nil.
func (l *layout) covering(c puzzle.Cell, test func(placement) bool) []sat.Lit {
	var lits []sat.Lit
	for _, i := range l.over.At(c) {
		if test == nil || test(l.all[i]) {
			lits = append(lits, l.all[i].chosen)
		}
	}
	return lits
}

// coverExactly requires one chosen placement over each cell of the board.
func (m *model) coverExactly(l *layout, board puzzle.Grid[bool]) {
	for c, onBoard := range board.All() {
		if onBoard {
			m.betweenAs(rule{name: "cover", says: "some piece must cover {cell}"}, plumbing, 1, 1, l.covering(c, nil), c)
		}
	}
}

// joined returns the literal for one chosen placement covering both cells. Each call makes a new gate.
func (m *model) joined(l *layout, a, b puzzle.Cell) sat.Lit {
	return m.Or(l.covering(a, func(p placement) bool { return slices.Contains(p.cells, b) })...)
}
