package generate

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// loopDraft is a puzzle that gains random clues until it has one answer. That suits genres
// in which even every true clue would seldom pin down an answer chosen beforehand.
type loopDraft struct {
	puzzle.Spec
	clues puzzle.Grid[string]
}

func newLoopDraft(genre string, size int) *loopDraft {
	return &loopDraft{puzzle.Spec{Genre: genre}, puzzle.NewGrid(size, size, puzzle.Empty)}
}

func (s *loopDraft) spec() puzzle.Spec {
	s.Grid = puzzle.FormatGrid(s.clues)
	return s.Spec
}

func (s *loopDraft) clone() loopDraft {
	other := loopDraft{s.Spec, s.clues.Clone()}
	other.Arrows = slices.Clone(s.Arrows)
	return other
}

// narrow makes changes, first all over the board and then where answers differ, and keeps those that
// leave some answers but no more than before. It reports whether it got down to one.
func (m *maker) narrow(s *loopDraft, change func(puzzle.Cell)) bool {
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
	return len(answers) == 1
}

// fromTokens narrows a draft with random tokens in its cells, and then drops those that it can spare.
func (m *maker) fromTokens(s *loopDraft, token func() string) puzzle.Spec {
	m.narrow(s, func(c puzzle.Cell) { s.clues.Set(c, token()) })
	return m.thin(s.spec, removable(s.clues)...)
}

// loosened turns puzzles that cannot spare a clue into optimizers, by dropping a few clues all the same.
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
			s := &loopDraft{plain, puzzle.NewGrid(len(plain.Grid), len(plain.Grid), "")}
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
