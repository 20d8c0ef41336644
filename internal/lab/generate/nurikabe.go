package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() { add("nurikabe", recipe{attempt: nurikabe}) }

// nurikabe raises islands from the sea until no 2 by 2 square of it is left, or it gives up.
func nurikabe(m *maker) puzzle.Spec {
	const side, largest = 9, 7
	island := puzzle.NewGrid(side, side, 0)
	// raise adds a cell to an island, if that keeps the islands apart and the sea in one piece.
	raise := func(c puzzle.Cell, n int) bool {
		if island.At(c) != 0 || slices.ContainsFunc(island.Pick(island.Neighbours(c)), func(other int) bool { return other != 0 && other != n }) {
			return false
		}
		if island.Set(c, n); len(island.Areas(func(n int) bool { return n == 0 }, nil)) > 1 {
			island.Set(c, 0)
		}
		return island.At(c) == n
	}
	count := 0
	for _, i := range m.Perm(side * side) {
		c := puzzle.Cell{Row: i / side, Col: i % side}
		if !inPool(island, c) {
			continue
		}
		if beside := slices.Max(island.Pick(island.Neighbours(c))); beside != 0 {
			raise(c, beside)
		} else if raise(c, count+1) {
			count++
			cells := []puzzle.Cell{c}
			for range m.IntN(largest) {
				around := island.Neighbours(cells[len(cells)-1])
				if next := around[m.IntN(len(around))]; raise(next, count) {
					cells = append(cells, next)
				}
			}
		}
	}
	// Where the numbers stand decides whether the answer is unique, so the same islands get several tries.
	for tries := 50; ; tries-- {
		s := newSketch("nurikabe", side)
		for _, cells := range puzzle.RegionCells(island) {
			s.clues.Set(cells[m.IntN(len(cells))], strconv.Itoa(len(cells)))
		}
		if tries == 0 || len(m.answers(s.spec(), 2)) < 2 {
			return s.spec()
		}
	}
}

// inPool reports whether a cell is part of a 2 by 2 square without an island.
func inPool(island puzzle.Regions, c puzzle.Cell) bool {
	return slices.ContainsFunc(island.Touching(c), func(far puzzle.Cell) bool {
		square := []puzzle.Cell{c, far, {Row: c.Row, Col: far.Col}, {Row: far.Row, Col: c.Col}}
		return far.Row != c.Row && far.Col != c.Col && slices.Max(island.Pick(square)) == 0
	})
}
