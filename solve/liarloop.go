package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// LiarLoop states a Liar Loop puzzle.
func LiarLoop(p *puzzle.LiarLoop) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newLoop(puzzle.NewGrid(p.Regions.Rows, p.Regions.Cols, sat.True))
		for _, region := range p.Cages() {
			n := *region.Value
			if n > len(region.Cells) {
				continue
			}
			m.clue("region", func() {
				m.saying(rule{name: "visit", says: "no visit to the region {at} is {n} cell{s} long", n: n})
				for _, s := range m.stays(l, region.Cells, n+1) {
					m.forbid(s.isEnd, s.length.AtLeast(n), s.length.AtMost(n))
				}
			}, region.Cells...)
		}
	}}
}
