package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// MaxiLoop states a Maxi Loop puzzle.
func MaxiLoop(p *puzzle.MaxiLoop) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newLoop(puzzle.NewGrid(p.Regions.Rows, p.Regions.Cols, sat.True))
		for _, region := range p.Cages() {
			m.clue("region", func() { m.longestVisit(l, region) }, region.Cells...)
		}
		for _, cage := range p.ExtraRegions {
			m.clue("cage", func() { m.longestVisit(l, cage) }, cage.Cells...)
		}
	}}
}

func (m *model) longestVisit(l loop, cage puzzle.Cage) {
	n := *cage.Value
	m.saying(rule{name: "visit", says: "the longest visit to {clue} is {n} cell{s} long", n: n})
	if n > len(cage.Cells) {
		m.require()
		return
	}
	var reached []sat.Lit
	for _, s := range m.stays(l, cage.Cells, n+1) {
		m.require(s.length.AtMost(n))
		reached = append(reached, m.And(s.isEnd, s.length.AtLeast(n)))
	}
	m.require(reached...)
}
