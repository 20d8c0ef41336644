package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// LITS states a LITS puzzle.
func LITS(p *puzzle.LITS) Problem {
	regions := puzzle.RegionCells(p.Regions)
	problem := Problem{puzzle: p, state: func(m *model) {
		rows, cols := p.Regions.Rows, p.Regions.Cols
		shaded := m.newShading(rows, cols)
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
					m.under(rule{name: "same-shape", says: "two tetrominoes of one shape may not touch {at}"}, func() { m.forbid(letters[i].Pick(pair[:])...) }, pair[:]...)
				}
			}
		}
		for i, region := range regions {
			m.clue("region", func() {
				m.saying(rule{name: "tetromino", says: "the region {at} holds exactly one L, I, T or S"})
				m.exactly(1, pieces[i]...)
				for _, c := range region {
					m.same(shaded.At(c), m.Or(letters[0].At(c), letters[1].At(c), letters[2].At(c), letters[3].At(c)))
				}
			}, region...)
		}
		m.noFullSquare(shaded, "shaded")
		if m.switchable {
			m.allJoined(shaded, "shaded cells")
		} else {
			m.connectedPieces(shaded, p.Regions, len(regions))
		}
	}}
	if slices.ContainsFunc(regions, func(region []puzzle.Cell) bool { return len(region) < 4 }) {
		problem.shortcut = noAnswers
	}
	return problem
}

// connectedPieces is connected for a board with one piece in each region. A cut between
// regions rules out every way of leaving them apart, and one between cells only a few.
func (m *model) connectedPieces(shaded puzzle.Grid[sat.Lit], regions puzzle.Regions, count int) {
	var borders [][2]int
	contacts := map[[2]int][]sat.Lit{}
	for _, pair := range regions.NeighbourPairs() {
		a, b := regions.At(pair[0])-1, regions.At(pair[1])-1
		if border := [2]int{min(a, b), max(a, b)}; a != b {
			if contacts[border] == nil {
				borders = append(borders, border)
			}
			contacts[border] = append(contacts[border], m.And(shaded.Pick(pair[:])...))
		}
	}
	graph := slices.Repeat([]node{{used: sat.True}}, count)
	for _, border := range borders {
		touch := m.Or(contacts[border]...)
		for i, n := range border {
			graph[n].exits = append(graph[n].exits, exit{border[1-i], touch})
		}
	}
	m.connectedGraph(graph)
}
