package generate

import "github.com/gridlens/gridlens/puzzle"

func init() { add("kurotto", recipe{attempt: kurotto}) }

func kurotto(m *maker) puzzle.Spec {
	const side, largest = 8, 8
	var p puzzle.Kurotto
	a := puzzle.Answer{Cells: puzzle.NewGrid(side, side, puzzle.Empty)}
	for _, i := range m.Perm(side * side)[:side*side/2] {
		c := puzzle.Cell{Row: i / side, Col: i % side}
		if a.Cells.Set(c, puzzle.Shaded); len(p.Values(a).Where(func(n int) bool { return n > largest })) > 0 {
			a.Cells.Set(c, puzzle.Empty)
		}
	}
	s := newSketch("kurotto", side)
	s.writeNumbers(p.Values(a))
	m.thinned(s)
	var numbers []toggle // Some circles are needed only for keeping their cell unshaded.
	for c, token := range s.clues.All() {
		if token != puzzle.Empty {
			numbers = append(numbers, func(present bool) {
				if s.clues.Set(c, "?"); present {
					s.clues.Set(c, token)
				}
			})
		}
	}
	return m.thin(s.spec, numbers...)
}
