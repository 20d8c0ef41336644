package generate

import "github.com/gridlens/gridlens/puzzle"

func init() {
	add("fillomino",
		recipe{attempt: fillomino},
		recipe{optimize: true, attempt: fillominoOptimizer},
		recipe{variant: "x-sums", attempt: fillominoXSums},
	)
}

func fillomino(m *maker) puzzle.Spec {
	s, _ := m.numberedRegions(10)
	return m.thin(s.spec, removable(s.clues)...)
}

func fillominoOptimizer(m *maker) puzzle.Spec {
	s, _ := m.numberedRegions(8)
	m.thin(s.spec, removable(s.clues)...)
	s.Optimize = true
	return m.loosen(s, 2)
}

func fillominoXSums(m *maker) puzzle.Spec {
	s, sizes := m.numberedRegions(8)
	m.thin(s.spec, removable(s.clues)...)
	s.Variants = []string{"x-sums"}
	sums := addXSums(&s.Spec, sizes)
	for _, i := range m.Perm(len(sums))[12:] {
		sums[i](false)
	}
	return m.loosen(s, 8)
}

// numberedRegions returns a random answer with every cell's number given.
func (m *maker) numberedRegions(side int) (*sketch, puzzle.Grid[int]) {
	const largest = 9
	s := newSketch("fillomino", side)
	sizes := regionValues(m.regions(side, side, side*side/3), func(cells []puzzle.Cell) int { return len(cells) })
	// Neighbours of one size merge into a larger region, which may meet another of its own size in turn.
	for settled := false; !settled; {
		settled = true
		for _, cells := range sizes.Areas(func(int) bool { return true }, func(a, b puzzle.Cell) bool { return sizes.At(a) == sizes.At(b) }) {
			if len(cells) > largest {
				return m.numberedRegions(side)
			}
			for _, c := range cells {
				settled = settled && sizes.At(c) == len(cells)
				sizes.Set(c, len(cells))
			}
		}
	}
	s.writeNumbers(sizes)
	return s, sizes
}
