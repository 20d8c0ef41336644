package solve

import (
	"math/bits"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Pentopia states a Pentopia puzzle.
func Pentopia(p *puzzle.Pentopia) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		free := puzzle.MapGrid(p.Clued, func(_ puzzle.Cell, clued bool) bool { return m.switchable || !clued })
		shaded := m.separatePentominoes(free)
		m.showTokens(shaded, puzzle.Shaded, eitherWay)
		var gaps []sat.Int
		most := 0
		for c, clued := range p.Clued.All() {
			if !clued {
				continue
			}
			m.clue("arrow clue", func() {
				m.forbid(shaded.At(c))
				if arrows := p.Arrows.At(c); arrows != 0 {
					m.saying(rule{name: "arrows", says: "the arrows {at} point to all the nearest shaded cells, and to no others"})
					gap := m.nearestShaded(shaded, c, arrows)
					for range bits.OnesCount8(uint8(arrows)) {
						gaps, most = append(gaps, gap), most+gap.High()
					}
				}
			}, c)
		}
		if p.Optimize {
			m.minimize(m.Sum(most, gaps...))
		}
	}}
}

// separatePentominoes shades different pentominoes that do not touch, on free cells.
func (m *model) separatePentominoes(free puzzle.Grid[bool]) puzzle.Grid[sat.Lit] {
	shaded, l := m.newLits(free.Rows, free.Cols), newLayout(free.Rows, free.Cols)
	for i, pentomino := range puzzle.Pentominoes() {
		placements := m.placeAll(l, puzzle.Placements(free, pentomino.Orientations()...))
		m.under(rule{name: "same-shape", says: "the {text} pentomino is used only once", text: puzzle.PentominoLetters[i : i+1]}, func() {
			m.atMost(1, choices(placements)...)
		})
		for _, p := range placements {
			near := slices.Clone(p.cells)
			for _, c := range p.cells {
				m.AddIf(p.chosen, shaded.At(c))
				for _, n := range shaded.Touching(c) {
					if !slices.Contains(near, n) {
						near = append(near, n)
						m.AddIf(p.chosen, shaded.At(n).Not())
					}
				}
			}
		}
	}
	for c, here := range shaded.All() {
		m.under(rule{name: "shaded-shape", says: "a shaded cell {at} lies in a pentomino that touches no other"}, func() { m.AddIf(here, l.covering(c, nil)...) }, c)
	}
	return shaded
}

// nearestShaded states one clue's arrows, and returns how many cells lie between it and the shaded ones.
func (m *model) nearestShaded(shaded puzzle.Grid[sat.Lit], from puzzle.Cell, arrows puzzle.Arms) sat.Int {
	longest := puzzle.MaxSide
	for _, d := range puzzle.Directions() {
		if arrows.Has(d) {
			longest = min(longest, len(shaded.Ray(from, d)))
		}
	}
	if longest == 0 {
		m.require()
		return sat.Int{}
	}
	gap := m.NewInt(0, longest-1)
	for _, d := range puzzle.Directions() {
		for i, lit := range shaded.Pick(shaded.Ray(from, d)) {
			if arrows.Has(d) {
				m.forbid(gap.AtLeast(i+1), lit)
				m.forbid(gap.AtLeast(i), gap.AtMost(i), lit.Not())
			} else {
				m.forbid(gap.AtLeast(i), lit)
			}
		}
	}
	return gap
}
