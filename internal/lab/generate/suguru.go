package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() { add("suguru", recipe{attempt: suguru(8, 6)}) }

func suguru(size, largest int) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		s := newSketch("suguru", size)
		regions, digits := m.suguruAnswer(size, largest)
		s.Regions = puzzle.FormatRegions(regions)
		s.writeNumbers(digits)
		return m.thin(s.spec, s.toggles...)
	}
}

// suguruAnswer grows regions and digits together, since random regions seldom have an answer. A cell that
// joins a region takes its next digit. Where a cell can neither join one nor start one, a region nearby is undone.
func (m *maker) suguruAnswer(size, largest int) (regions puzzle.Regions, digits puzzle.Grid[int]) {
	regions, digits = puzzle.NewGrid(size, size, 0), puzzle.NewGrid(size, size, 0)
	members := [][]puzzle.Cell{nil}
	join := func(c puzzle.Cell, region int) bool {
		digit := len(members[region]) + 1
		if region == 0 || digit > largest || slices.Contains(digits.Pick(digits.Touching(c)), digit) {
			return false
		}
		members[region] = append(members[region], c)
		regions.Set(c, region)
		digits.Set(c, digit)
		return true
	}
	joinNeighbour := func(c puzzle.Cell) bool {
		return slices.ContainsFunc(regions.Neighbours(c), func(next puzzle.Cell) bool { return join(c, regions.At(next)) })
	}
	for {
		free := regions.Where(func(region int) bool { return region == 0 })
		if len(free) == 0 {
			break
		}
		m.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
		if slices.ContainsFunc(free, joinNeighbour) {
			continue
		}
		if members = append(members, nil); join(free[0], len(members)-1) {
			continue
		}
		around := regions.Touching(free[0])
		undone := regions.At(around[m.IntN(len(around))])
		for _, c := range members[undone] {
			regions.Set(c, 0)
			digits.Set(c, 0)
		}
	}
	// The regions that were undone have left gaps in the numbers.
	for i, cells := range slices.DeleteFunc(puzzle.RegionCells(regions), func(cells []puzzle.Cell) bool { return cells == nil }) {
		for _, c := range cells {
			regions.Set(c, i+1)
		}
	}
	return regions, digits
}
