package generate

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

func (s *sketch) clone() sketch {
	other := sketch{Spec: s.Spec, clues: s.clues.Clone()}
	other.Arrows = slices.Clone(s.Arrows)
	return other
}

// narrow makes changes, first all over the board and then where answers differ, and keeps those that
// leave some answers but no more than before. That suits genres in which even every true clue
// would seldom pin down an answer chosen beforehand. It may give up short of one answer.
func (m *maker) narrow(s *sketch, change func(puzzle.Cell)) {
	const tries, scattered, counted = 250, 16, 6
	answers := m.answers(s.spec(), counted)
	for try := 0; try < tries && len(answers) > 1; try++ {
		c := puzzle.Cell{Row: m.IntN(s.clues.Rows), Col: m.IntN(s.clues.Cols)}
		if try >= scattered && m.IntN(3) > 0 {
			places := answers[0].Differences(answers[len(answers)-1])
			c = places[m.IntN(len(places))]
		}
		before := s.clone()
		change(c)
		if found := m.answers(s.spec(), min(len(answers)+1, counted)); len(found) > 0 && len(found) <= len(answers) {
			answers = found
		} else {
			*s = before
		}
	}
}

// fromTokens narrows a sketch with random tokens in its cells, and then drops those that it can spare.
func (m *maker) fromTokens(s *sketch, token func() string) puzzle.Spec {
	m.narrow(s, func(c puzzle.Cell) { s.clues.Set(c, token()) })
	return m.thin(s.spec, removable(s.clues)...)
}

// loosened turns square puzzles, with all their clues in the grid, that cannot spare a clue into
// optimizers, by dropping a few clues all the same.
func loosened(attempt func(*maker) puzzle.Spec) func(*maker) puzzle.Spec {
	const most = 4
	return func(m *maker) puzzle.Spec {
		for {
			plain := attempt(m)
			if m.err != nil {
				return plain
			}
			if !m.unique(plain) {
				continue
			}
			s := newSketch(plain.Genre, len(plain.Grid))
			s.clues = puzzle.MapGrid(s.clues, func(c puzzle.Cell, _ string) string { return strings.Fields(plain.Grid[c.Row])[c.Col] })
			s.Optimize = true
			clues, dropped := removable(s.clues), 0
			for _, i := range m.Perm(len(clues)) {
				if clues[i](false); !m.unique(s.spec()) {
					clues[i](true)
				} else if dropped++; dropped == most {
					return s.spec()
				}
			}
		}
	}
}
