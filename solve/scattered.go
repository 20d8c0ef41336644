package solve

import (
	"context"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
	"github.com/gridlens/gridlens/solve/sat"
)

// newScattered is newShading for cells that never share an edge and never split the rest.
func (m *model) newScattered(rows, cols int) puzzle.Grid[sat.Lit] {
	shaded := m.newShading(rows, cols)
	for c, here := range shaded.All() {
		m.forbid(here, shaded.At(c.Step(puzzle.Right)))
		m.forbid(here, shaded.At(c.Step(puzzle.Down)))
		if min(rows, cols) > 1 { // Implied, since an unshaded cell cannot stand alone.
			m.forbid(shaded.Pick(shaded.Neighbours(c))...)
		}
	}
	m.connected(inverted(shaded))
	return shaded
}

// searchScattered returns the shortcut that goes with newScattered, given the genre's other rules.
func searchScattered(rows, cols int, state func(*shade.Search)) func(context.Context, int) ([]puzzle.Answer, bool) {
	return func(ctx context.Context, limit int) ([]puzzle.Answer, bool) {
		s := shade.New(rows, cols)
		s.Scattered()
		state(s)
		return s.Answers(ctx, limit, puzzle.Shaded, puzzle.Empty)
	}
}
