package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("cave",
		recipe{attempt: cave},
		recipe{variant: "quadruples", attempt: caveQuadruples},
	)
}

func cave(m *maker) puzzle.Spec {
	s := newSketch("cave", 10)
	s.writeNumbers(caveSights(m, s))
	return m.thinned(s)
}

func caveQuadruples(m *maker) puzzle.Spec {
	s := newSketch("cave", 9, "quadruples")
	sights := caveSights(m, s)
	// A quadruple lists digits, so it stays clear of larger numbers.
	m.addQuadruples(&s.Spec, sights, 12)
	s.Quadruples = slices.DeleteFunc(s.Quadruples, func(q puzzle.Quadruple) bool { return slices.Max(q.Digits) > 9 })
	for _, q := range s.Quadruples {
		for _, c := range q.Around() {
			sights.Set(c, puzzle.NoClue)
		}
	}
	s.writeNumbers(sights)
	return m.thinned(s)
}

// caveSights returns the numbers of a random cave, which scattered clues keep winding and wide.
func caveSights(m *maker, s *sketch) puzzle.Grid[int] {
	for c := range s.clues.All() {
		if m.IntN(4) == 0 {
			s.clues.Set(c, "?")
		}
	}
	return new(puzzle.Cave).Values(m.shading(s, 0.3))
}
