package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// LITS states a LITS puzzle.
func LITS(p *puzzle.LITS) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		rows, cols := p.Regions.Rows, p.Regions.Cols
		regions, shaded := puzzle.RegionCells(p.Regions), m.newShading(rows, cols)
		pieces := make([][]sat.Lit, len(regions))
		var letters [4]puzzle.Grid[sat.Lit] // whether a cell is part of an L, an I, a T or an S
		for i, shape := range p.Shapes() {
			l := newLayout(rows, cols)
			for cells := range puzzle.Placements(puzzle.NewGrid(rows, cols, true), shape.Orientations()...) {
				if n := p.Regions.At(cells[0]); !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return p.Regions.At(c) != n }) {
					pieces[n-1] = append(pieces[n-1], m.place(l, cells))
				}
			}
			letters[i] = puzzle.MapGrid(shaded, func(c puzzle.Cell, _ sat.Lit) sat.Lit { return m.Or(l.covering(c, nil)...) })
			for _, pair := range shaded.NeighbourPairs() {
				if p.Regions.At(pair[0]) != p.Regions.At(pair[1]) {
					m.forbid(letters[i].Pick(pair[:])...)
				}
			}
		}
		for i, region := range regions {
			m.clue("region", func() {
				m.exactly(1, pieces[i]...)
				for _, c := range region {
					m.same(shaded.At(c), m.Or(letters[0].At(c), letters[1].At(c), letters[2].At(c), letters[3].At(c)))
				}
			}, region...)
		}
		m.noFullSquare(shaded)
		m.connected(shaded)
	}}
}
