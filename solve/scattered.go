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
	for c := range shaded.All() {
		m.notBeside(shaded, c)
		if min(rows, cols) > 1 { // Implied, since an unshaded cell cannot stand alone.
			m.under(joinRule("unshaded cells"), func() { m.forbid(shaded.Pick(shaded.Neighbours(c))...) }, c)
		}
	}
	m.allJoined(inverted(shaded), "unshaded cells")
	return shaded
}

// notBeside forbids a cell to be shaded along with the next one to the right or below.
func (m *model) notBeside(shaded puzzle.Grid[sat.Lit], c puzzle.Cell) {
	m.under(rule{name: "adjacent", says: "shaded cells never share an edge", weight: basic}, func() {
		m.forbid(shaded.At(c), shaded.At(c.Step(puzzle.Right)))
		m.forbid(shaded.At(c), shaded.At(c.Step(puzzle.Down)))
	}, c)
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
