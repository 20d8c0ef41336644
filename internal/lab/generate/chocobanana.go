package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("choco-banana",
		recipe{attempt: chocoBanana},
		recipe{variant: "even-odd", attempt: chocoBananaEvenOdd},
	)
}

func chocoBanana(m *maker) puzzle.Spec {
	s := newSketch("choco-banana", 8)
	s.writeNumbers(chocoBananaSizes(m, s))
	return m.thinned(s)
}

func chocoBananaEvenOdd(m *maker) puzzle.Spec {
	s := newSketch("choco-banana", 8, "even-odd")
	sizes := chocoBananaSizes(m, s)
	m.addEvenOdd(&s.Spec, sizes, 12)
	for _, c := range slices.Concat(s.Even, s.Odd) {
		sizes.Set(c, puzzle.NoClue)
	}
	s.writeNumbers(sizes)
	return m.thinned(s)
}

// chocoBananaSizes returns the group sizes of a random answer. Left alone, the unshaded
// cells would run together, so the largest group is given a small number until none is large.
func chocoBananaSizes(m *maker, s *sketch) puzzle.Grid[int] {
	const largest = 9
	for {
		a := m.answer(s.spec())
		sizes := new(puzzle.ChocoBanana).Values(a)
		large := sizes.Where(func(n int) bool { return n > largest })
		switch {
		case m.err != nil, a.Cells.Rows > 0 && len(large) == 0:
			return sizes
		case len(large) == 0:
			s.clues = puzzle.NewGrid(s.clues.Rows, s.clues.Cols, puzzle.Empty)
		default:
			s.clues.Set(large[m.IntN(len(large))], strconv.Itoa(3+m.IntN(largest-2)))
		}
	}
}
