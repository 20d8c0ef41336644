package generate

import "github.com/gridlens/gridlens/puzzle"

func init() { add("kurodoko", recipe{attempt: kurodoko}) }

func kurodoko(m *maker) puzzle.Spec {
	const side = 9
	s := newSketch("kurodoko", side)
	s.writeNumbers(new(puzzle.Kurodoko).Values(m.scatteredShading(side, side*side/4)))
	return m.thinned(s)
}

// scatteredShading shades up to most cells, which never share an edge and never split the rest.
func (m *maker) scatteredShading(side, most int) puzzle.Answer {
	p := puzzle.Hitori{Numbers: puzzle.NewGrid(side, side, puzzle.NoClue)}
	a := p.Blank()
	for _, i := range m.Perm(side * side) {
		c := puzzle.Cell{Row: i / side, Col: i % side}
		if a.Cells.Set(c, puzzle.Shaded); len(shadedCells(a)) > most || len(p.Check(a)) > 0 {
			a.Cells.Set(c, puzzle.Empty)
		}
	}
	return a
}
