package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() { add("nurikabe", recipe{attempt: nurikabe}) }

func nurikabe(m *maker) puzzle.Spec {
	const side = 9
	for {
		island := m.raiseIslands(side)
		if !slices.ContainsFunc(island.Where(func(n int) bool { return n == 0 }), func(c puzzle.Cell) bool { return inPool(island, c) }) {
			return m.numberIslands(island)
		}
	}
}

// raiseIslands breaks up the 2 by 2 squares of a sea, as far as it can.
func (m *maker) raiseIslands(side int) puzzle.Regions {
	const largest = 7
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
	return island
}

// numberIslands puts a number on each island, and moves one into the way of each other answer that turns up.
func (m *maker) numberIslands(island puzzle.Regions) puzzle.Spec {
	const tries = 20
	s, islands := newSketch("nurikabe", island.Rows), puzzle.RegionCells(island)
	moveTo := func(place puzzle.Cell) {
		cells := islands[island.At(place)-1]
		for _, c := range cells {
			s.clues.Set(c, puzzle.Empty)
		}
		s.clues.Set(place, strconv.Itoa(len(cells)))
	}
	for _, cells := range islands {
		moveTo(cells[m.IntN(len(cells))])
	}
	for range tries {
		answers := m.answers(s.spec(), 2)
		if len(answers) < 2 {
			break
		}
		sunk := slices.DeleteFunc(slices.Concat(shadedCells(answers[0]), shadedCells(answers[1])), func(c puzzle.Cell) bool { return island.At(c) == 0 })
		moveTo(sunk[m.IntN(len(sunk))])
	}
	return s.spec()
}

// inPool reports whether a cell is part of a 2 by 2 square without an island.
func inPool(island puzzle.Regions, c puzzle.Cell) bool {
	return slices.ContainsFunc(island.Touching(c), func(far puzzle.Cell) bool {
		square := []puzzle.Cell{c, far, {Row: c.Row, Col: far.Col}, {Row: far.Row, Col: c.Col}}
		return far.Row != c.Row && far.Col != c.Col && slices.Max(island.Pick(square)) == 0
	})
}
