// Package solve answers typed puzzles. Each genre states its rules as constraints for a SAT
// solver; searching, proving uniqueness, optimizing and explaining are shared.
package solve

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Problem is a puzzle ready to be solved.
type Problem struct {
	puzzle puzzle.Puzzle
	state  func(*model)
	// shortcut, if set, is a dedicated search that Answers tries first. It reports whether it finished.
	shortcut func(ctx context.Context, limit int) ([]puzzle.Answer, bool)
}

// noAnswers is the shortcut of a puzzle that plainly has none.
func noAnswers(context.Context, int) ([]puzzle.Answer, bool) { return nil, true }

func (p Problem) run(ctx context.Context, switchable bool, work func(*model)) error {
	return sat.Run(ctx, func(s *sat.Solver) {
		m := &model{Solver: s, allowance: effort.Of(ctx), switchable: switchable, guard: sat.True}
		p.state(m)
		work(m)
	})
}

// Answers returns up to limit different answers, and fewer only if there are no more: a limit
// of 2 proves uniqueness. For an optimizer, only the best answers count. Each has passed the
// genre's checker. If the context ends first, the error is the context's.
func (p Problem) Answers(ctx context.Context, limit int) ([]puzzle.Answer, error) {
	answers, err := p.find(ctx, limit)
	if err != nil {
		return nil, err
	}
	for _, a := range answers {
		if broken := p.puzzle.Check(a); len(broken) > 0 {
			return nil, fmt.Errorf("internal error: the solver's answer breaks a rule: %s", broken[0].Message)
		}
	}
	return answers, nil
}

func (p Problem) find(ctx context.Context, limit int) ([]puzzle.Answer, error) {
	if p.shortcut != nil {
		if answers, finished := p.shortcut(ctx, limit); finished {
			return answers, nil
		}
	}
	var answers []puzzle.Answer
	err := p.run(ctx, false, func(m *model) {
		for found := m.search() && m.reachGoals(); found; found = m.search() {
			if answers = append(answers, m.decode(p.puzzle.Blank())); len(answers) >= limit {
				return
			}
			m.excludeAnswer()
		}
	})
	return answers, err
}

// reachGoals starts from an answer, raises each goal as far as it goes and holds it there.
func (m *model) reachGoals() bool {
	for _, goal := range m.goals {
		best := m.IntValue(goal)
		for {
			m.Add(goal.AtLeast(best))
			if !m.search(goal.AtLeast(best + 1)) {
				break
			}
			best = m.IntValue(goal)
		}
		m.Add(goal.AtMost(best))
		if !m.search() {
			return false
		}
	}
	return true
}

// Sample returns one answer, steered by chance, and false if there is none. It ignores an optimizer's goal.
func (p Problem) Sample(ctx context.Context, random *rand.Rand) (answer puzzle.Answer, found bool, err error) {
	err = p.run(ctx, false, func(m *model) {
		var wishes []sat.Lit
		for _, i := range random.Perm(len(m.facts))[:len(m.facts)/6] {
			wishes = append(wishes, m.facts[i].lit)
		}
		for found = m.search(wishes...); !found; found = m.search(wishes...) {
			i := slices.IndexFunc(wishes, m.Failed)
			if i < 0 {
				return
			}
			wishes = slices.Delete(wishes, i, i+1)
		}
		answer = m.decode(p.puzzle.Blank())
	})
	return answer, found, err
}
