package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// StarBattle states a Star Battle puzzle.
func StarBattle(p *puzzle.StarBattle) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		star := m.newLits(p.Regions.Rows, p.Regions.Cols)
		m.showTokens(star, puzzle.StarToken, whenTrue)
		for c, here := range star.All() {
			m.under(rule{name: "touching", says: "stars never touch", weight: basic}, func() {
				for _, later := range []puzzle.Cell{c.Add(0, 1), c.Add(1, -1), c.Add(1, 0), c.Add(1, 1)} {
					m.forbid(here, star.At(later))
				}
			}, c)
		}
		for _, lane := range star.Lanes() {
			m.fill(quota{name: "lane-count", of: "{area}", n: p.Stars, things: "star{s}", limit: basic, grouped: true}, m.starBlocks(star, lane), lane...)
		}
		for _, region := range puzzle.RegionCells(p.Regions) {
			m.clue("region", func() {
				m.fill(quota{name: "region-count", of: "the region {at}", n: p.Stars, things: "star{s}", limit: basic, grouped: true}, m.starBlocks(star, region))
			}, region...)
		}
	}}
}

// starBlocks cuts cells, given in reading order, into parts of 2 by 2 squares, and returns whether each
// has a star. None can have two, so counting these is counting stars, with fewer things to count.
func (m *model) starBlocks(star puzzle.Grid[sat.Lit], cells []puzzle.Cell) []sat.Lit {
	taken := make([]bool, len(cells))
	var blocks []sat.Lit
	for i, c := range cells {
		if taken[i] {
			continue
		}
		var best []int
		for _, side := range []int{1, -1} {
			var block []int
			for _, n := range []puzzle.Cell{c.Add(0, side), c.Add(1, 0), c.Add(1, side)} {
				if j, found := slices.BinarySearchFunc(cells, n, puzzle.Cell.Compare); found && !taken[j] {
					block = append(block, j)
				}
			}
			if len(block) > len(best) {
				best = block
			}
		}
		var lits []sat.Lit
		for _, j := range append(best, i) {
			taken[j], lits = true, append(lits, star.At(cells[j]))
		}
		blocks = append(blocks, m.Or(lits...))
	}
	return blocks
}
