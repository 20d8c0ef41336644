package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("icebarn",
		recipe{attempt: icebarn},
		recipe{variant: "world-tour", attempt: icebarnWorldTour},
		recipe{variant: "drive-thru", attempt: icebarnDriveThru},
		recipe{variant: "black-ice", attempt: icebarnBlackIce},
	)
}

const icebarnSize = 8

// iceSketch returns a board with scattered ice, IN on the left and OUT on the right.
func (m *maker) iceSketch(variants ...string) *sketch {
	s := newSketch("icebarn", icebarnSize, variants...)
	s.In = &puzzle.Move{Cell: puzzle.Cell{Row: m.IntN(icebarnSize)}, Direction: puzzle.Right}
	s.Out = &puzzle.Move{Cell: puzzle.Cell{Row: m.IntN(icebarnSize), Col: icebarnSize - 1}, Direction: puzzle.Right}
	for c := range s.clues.All() {
		if m.IntN(5) == 0 {
			s.clues.Set(c, puzzle.IceToken)
		}
	}
	return s
}

// withArrows puts an arrow on each step of one answer that starts on a wanted cell and crosses no border.
func (m *maker) withArrows(s *sketch, wanted func(puzzle.Cell) bool) {
	answer := m.answer(s.spec())
	parsed, _ := m.parse(s.spec())
	if p, ok := parsed.Puzzle.(*puzzle.Icebarn); ok {
		s.Arrows = slices.DeleteFunc(p.Route(answer), func(step puzzle.Move) bool {
			return !wanted(step.Cell) || !s.clues.Has(step.Cell.Step(step.Direction))
		})
	}
}

func (m *maker) fewestArrows(s *sketch) puzzle.Spec {
	m.withArrows(s, s.clues.Has)
	return m.thin(s.spec, removableItems(&s.Arrows)...)
}

func icebarn(m *maker) puzzle.Spec { return m.fewestArrows(m.iceSketch()) }

func icebarnWorldTour(m *maker) puzzle.Spec { return m.fewestArrows(m.iceSketch("world-tour")) }

func icebarnDriveThru(m *maker) puzzle.Spec {
	const n = icebarnSize
	s := m.iceSketch("drive-thru")
	s.Portals = [][2][4]int{{{0, 0, 0, 3}, {n, n - 3, n, n}}, {{0, n - 3, 0, n}, {n, 3, n, 0}}}
	for _, col := range []int{m.IntN(3), n - 1 - m.IntN(3)} { // These steer the answer through both portals, and then go.
		s.Arrows = append(s.Arrows, puzzle.Move{Cell: puzzle.Cell{Col: col}, Direction: puzzle.Up})
	}
	return m.fewestArrows(s)
}

// icebarnBlackIce first makes a plain puzzle whose arrows all start on ice, and then hides the ice.
func icebarnBlackIce(m *maker) puzzle.Spec {
	s := m.iceSketch()
	m.narrow(s, func(c puzzle.Cell) {
		s.clues.Set(c, puzzle.IceToken)
		if d := puzzle.Direction(m.IntN(4)); s.clues.Has(c.Step(d)) {
			s.Arrows = append(s.Arrows, puzzle.Move{Cell: c, Direction: d})
		}
	})
	ice := s.clues.Clone()
	isIce := func(c puzzle.Cell) bool { return ice.At(c) == puzzle.IceToken }
	m.withArrows(s, isIce)
	s.Variants = []string{"black-ice"}
	for c := range ice.All() {
		if isIce(c) {
			plain := slices.DeleteFunc(ice.Touching(c), isIce)
			s.clues.Set(c, strconv.Itoa(1+len(ice.Touching(c))-len(plain)))
		}
	}
	return m.thin(s.spec, slices.Concat(removable(s.clues), removableItems(&s.Arrows))...)
}
