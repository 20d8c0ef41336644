package generate

import (
	"reflect"

	"github.com/gridlens/gridlens/puzzle"
)

// withGrid returns the puzzle as it stands, with the tokens as its grid.
func withGrid(spec *puzzle.Spec, tokens puzzle.Grid[string]) func() puzzle.Spec {
	return func() puzzle.Spec {
		spec.Grid = puzzle.FormatGrid(tokens)
		return *spec
	}
}

// leaveToOptimizer takes clues out of a unique puzzle until it has many answers, of which one is best.
// If it cannot, it returns a puzzle that is not unique, for Make to try again.
func (m *maker) leaveToOptimizer(spec func() puzzle.Spec, clues ...toggle) puzzle.Spec {
	const many = 8
	optimized := func() puzzle.Spec {
		s := spec()
		s.Optimize = true
		return s
	}
	for _, i := range m.Perm(len(clues)) {
		before := spec()
		if clues[i](false); reflect.DeepEqual(before, spec()) {
			continue // It was out already.
		}
		if !m.unique(optimized()) {
			clues[i](true)
		} else if len(m.answers(spec(), many)) == many {
			return optimized()
		}
	}
	for _, clue := range clues {
		clue(false)
	}
	return spec()
}
