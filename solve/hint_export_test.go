package solve

import (
	"context"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Unnamed counts the requirements of a problem that belong to no rule.
func Unnamed(ctx context.Context, p Problem, solution puzzle.Answer) (n int, err error) {
	err = p.coach(ctx, true, solution, nil, func(c *coach) { n = c.book.unnamed })
	return n, err
}

// Forces reports whether the solver, without anything that is stated only for hints, proves a hint's marks from its clues.
func Forces(ctx context.Context, p Problem, solution puzzle.Answer, made []puzzle.Mark, hint puzzle.Hint) (forced bool, err error) {
	err = p.run(ctx, true, func(m *model) {
		marked := newMarkedModel(m, solution)
		pinned, _, _ := marked.settle(p.puzzle.Blank(), made)
		marked.addOptimum(pinned)
		var given, follow []sat.Lit
		for _, s := range m.clues {
			if slices.ContainsFunc(hint.Clues, func(c puzzle.Clue) bool { return c.Kind == s.clue.Kind && slices.Equal(c.Cells, s.clue.Cells) }) {
				given = append(given, s.on)
			}
		}
		for _, mark := range made {
			m.Add(marked.lit(mark))
		}
		for _, mark := range hint.Marks {
			follow = append(follow, marked.lit(mark))
		}
		forced = !m.search(append(given, m.And(follow...).Not())...)
	})
	return forced, err
}
