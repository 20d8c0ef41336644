package puzzle

import (
	"math/bits"
	"slices"
)

func isTrue(b bool) bool { return b }

// countTrue counts the cells that are set.
func countTrue(g Grid[bool], cells []Cell) int {
	n := 0
	for _, c := range cells {
		if g.At(c) {
			n++
		}
	}
	return n
}

// count is the number of arms.
func (a Arms) count() int { return bits.OnesCount8(uint8(a)) }

// oneArea requires the set cells, if there are any, to be joined by their edges.
func (f *faults) oneArea(set Grid[bool], message string) {
	f.onePiece("connected", message, set.Areas(isTrue, nil))
}

// onePiece reports every piece but the largest.
func (f *faults) onePiece(rule, message string, pieces [][]Cell) {
	if len(pieces) < 2 {
		return
	}
	slices.SortStableFunc(pieces, func(a, b []Cell) int { return len(b) - len(a) })
	for _, piece := range pieces[1:] {
		f.add(rule, message, piece...)
	}
}

// noPool forbids a 2 by 2 square of set cells.
func (f *faults) noPool(set Grid[bool], message string) {
	for c := range set.All() {
		if square := []Cell{c, c.Add(0, 1), c.Add(1, 0), c.Add(1, 1)}; countTrue(set, square) == 4 {
			f.add("two-by-two", message, square...)
		}
	}
}

// oneLoop requires the lines to form a single loop that never forks or crosses itself.
func (f *faults) oneLoop(lines Grid[Arms]) {
	for c, arms := range lines.All() {
		loose := arms.count() == 1
		for _, d := range Directions() {
			loose = loose || arms.Has(d) && !lines.At(c.Step(d)).Has(d.Opposite())
		}
		switch {
		case arms.count() > 2:
			f.add("fork", "the loop forks or crosses itself", c)
		case loose:
			f.add("loose-end", "the loop has a loose end", c)
		}
	}
	pieces := lines.Areas(func(a Arms) bool { return a != 0 }, func(a, b Cell) bool {
		return lines.At(a).Has(toward(a, b))
	})
	if len(pieces) == 0 {
		f.add("no-loop", "there is no loop")
	}
	f.onePiece("one-loop", "this line is not part of the one loop", pieces)
}

// toward returns the direction from a cell to its neighbour.
func toward(from, to Cell) Direction {
	switch {
	case to.Row < from.Row:
		return Up
	case to.Row > from.Row:
		return Down
	case to.Col < from.Col:
		return Left
	}
	return Right
}
