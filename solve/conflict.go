package solve

import (
	"context"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Conflict explains a puzzle without an answer: it returns clues that cannot all hold, none of which
// can be spared. There are none if the board itself allows no answer, or if the puzzle has one.
// If the context ends first, it returns the smallest conflict so far with the context's error.
func (p Problem) Conflict(ctx context.Context) ([]puzzle.Clue, error) {
	var core []selector
	err := p.run(ctx, true, func(m *model) {
		if !m.search(switches(m.clues)...) {
			m.shrinkCore(m.clues, nil, func(smaller []selector) { core = smaller })
		}
	})
	return cluesOf(core), err
}

// shrinkCore starts straight after a search has failed with the clues and the given literals,
// and reports ever smaller sets of the clues that fail too, ending with a minimal one.
func (m *model) shrinkCore(clues []selector, given []sat.Lit, report func([]selector)) {
	spare := func(s selector) bool { return !m.Failed(s.on) }
	core := slices.DeleteFunc(slices.Clone(clues), spare)
	report(core)
	for needed := 0; needed < len(core); {
		without := slices.Delete(slices.Clone(core), needed, needed+1)
		if m.search(slices.Concat(given, switches(without))...) {
			needed++
			continue
		}
		core = slices.DeleteFunc(without, spare)
		report(core)
	}
}

func switches(clues []selector) []sat.Lit {
	lits := make([]sat.Lit, len(clues))
	for i, s := range clues {
		lits[i] = s.on
	}
	return lits
}

func cluesOf(selectors []selector) []puzzle.Clue {
	var clues []puzzle.Clue
	for _, s := range selectors {
		clues = append(clues, s.clue)
	}
	return clues
}
