package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("battleships",
		recipe{attempt: battleships},
		recipe{optimize: true, attempt: battleshipsOptimizer},
	)
}

func battleships(m *maker) puzzle.Spec { return m.thinned(battleshipsSketch(m)) }

func battleshipsOptimizer(m *maker) puzzle.Spec { return m.optimizerOf(battleshipsSketch) }

func battleshipsSketch(m *maker) *sketch {
	s := newSketch("battleships", 10)
	s.Fleet = []int{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}
	a := m.answer(s.spec())
	s.countLanes(a)
	for c, segment := range new(puzzle.Battleships).Segments(a).All() {
		if segment != puzzle.WaterSegment || m.IntN(6) == 0 {
			s.clues.Set(c, string(segment))
		}
	}
	s.toggles = removable(s.clues)
	return s
}
