package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
	"github.com/gridlens/gridlens/solve/sat"
)

// patch requires a patch of cells whose literal holds to have its size, and returns whether each cell within
// reach belongs to it. No closed cell may, and closed must hold beyond the board.
func (m *model) patch(p shade.Patch, in puzzle.Grid[sat.Lit], closed func(puzzle.Cell) bool) ([]puzzle.Cell, map[puzzle.Cell]sat.Lit) {
	const spelledOut = 12 // Larger patches are joined by lazy cuts.
	member := map[puzzle.Cell]sat.Lit{}
	cells := p.Reach(closed, func(c puzzle.Cell) bool {
		_, known := member[c]
		if !known {
			member[c] = m.NewLit()
		}
		return !known
	})
	member[p.Root] = sat.True
	var others []sat.Lit
	for _, c := range cells {
		if c != p.Root {
			others = append(others, member[c])
			m.require(member[c].Not(), in.At(c))
		}
		for _, next := range in.Neighbours(c) {
			m.require(member[c].Not(), in.At(next).Not(), member[next])
		}
	}
	if m.exactly(p.Size-1, others...); len(cells) < p.Size {
		return cells, member
	}
	if p.Size > spelledOut {
		low, high := p.Root, p.Root
		for _, c := range cells {
			low = puzzle.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
			high = puzzle.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
		}
		window := puzzle.NewGrid(high.Row-low.Row+1, high.Col-low.Col+1, sat.False)
		for _, c := range cells {
			window.Set(c.Add(-low.Row, -low.Col), member[c])
		}
		m.connected(window, low)
		return cells, member
	}
	within := map[puzzle.Cell]sat.Lit{p.Root: sat.True} // joined to the root in so many steps
	for range p.Size - 1 {
		wider := map[puzzle.Cell]sat.Lit{p.Root: sat.True}
		for _, c := range cells[1:] {
			var before []sat.Lit
			for _, next := range in.Neighbours(c) {
				before = append(before, within[next])
			}
			wider[c] = m.And(member[c], m.Or(before...))
		}
		within = wider
	}
	for _, c := range cells {
		m.require(member[c].Not(), within[c])
	}
	return cells, member
}
