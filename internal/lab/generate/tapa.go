package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("tapa",
		recipe{attempt: tapa},
		recipe{optimize: true, attempt: tapaOptimizer},
		recipe{variant: "palindrome", attempt: tapaPalindrome},
	)
}

func tapa(m *maker) puzzle.Spec { return m.thinned(tapaSketch(m)) }

func tapaOptimizer(m *maker) puzzle.Spec { return m.optimizerOf(tapaSketch) }

func tapaSketch(m *maker) *sketch {
	s, _ := tapaFullyClued(m)
	s.toggles = removable(s.clues)
	return s
}

func tapaPalindrome(m *maker) puzzle.Spec {
	s, a := tapaFullyClued(m)
	s.Variants = []string{"palindrome"}
	m.addPalindromes(&s.Spec, shadingValues(a), 4)
	for _, line := range s.Palindromes {
		for _, c := range line {
			s.clues.Set(c, puzzle.Empty)
		}
	}
	return m.thin(s.spec, removable(s.clues)...)
}

func tapaFullyClued(m *maker) (*sketch, puzzle.Answer) {
	s := newSketch("tapa", 10)
	a := m.shading(s, 0.5)
	for c, token := range a.Cells.All() {
		if token == puzzle.Empty {
			s.clues.Set(c, new(puzzle.Tapa).ClueAt(a, c))
		}
	}
	return s, a
}
