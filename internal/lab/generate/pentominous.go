package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("pentominous",
		recipe{attempt: pentominous},
		recipe{variant: "thermo", attempt: pentominousThermo},
	)
}

func pentominous(m *maker) puzzle.Spec {
	s, _ := m.letteredPentominoes()
	return m.thin(s.spec, removable(s.clues)...)
}

func pentominousThermo(m *maker) puzzle.Spec {
	s, letters := m.letteredPentominoes()
	s.Variants = []string{"thermo"}
	m.addThermometers(&s.Spec, letters, 8)
	return m.thin(s.spec, removable(s.clues)...)
}

// letteredPentominoes returns a random answer with every cell's letter given.
func (m *maker) letteredPentominoes() (*sketch, puzzle.Grid[int]) {
	s := newSketch("pentominous", 10)
	letters := regionValues(m.answer(s.spec()).Regions, puzzle.PentominoIndex)
	for c, i := range letters.All() {
		s.clues.Set(c, puzzle.PentominoLetters[i:i+1])
	}
	return s, letters
}
