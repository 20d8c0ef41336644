// Package generate makes the project's own puzzles, each with exactly one solution.
package generate

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// Make returns a puzzle with one solution. The same seed gives the same puzzle with the same SAT engine.
func (k Kind) Make(ctx context.Context, seed uint64) (puzzle.Spec, error) {
	name := fnv.New64()
	name.Write([]byte(k.Name))
	m := &maker{ctx: ctx, Rand: rand.New(rand.NewPCG(seed, name.Sum64()))}
	for {
		spec := k.attempt(m)
		if m.unique(spec) {
			return spec, nil
		}
		if m.err != nil {
			return puzzle.Spec{}, fmt.Errorf("making %s: %w", k.Name, m.err)
		}
	}
}

// maker lends chance and the solver to an attempt, and keeps the first error.
type maker struct {
	*rand.Rand
	ctx context.Context //nolint:containedctx // A maker lives for one call of Make.
	err error
}

func (m *maker) parse(spec puzzle.Spec) (p genre.Parsed, ok bool) {
	if m.err == nil {
		p, m.err = genre.Parse(spec)
	}
	return p, m.err == nil
}

// answer returns a random answer to a puzzle, or one without any layer if there is none.
func (m *maker) answer(spec puzzle.Spec) (answer puzzle.Answer) {
	if p, ok := m.parse(spec); ok {
		answer, _, m.err = p.Problem.Sample(m.ctx, m.Rand)
	}
	return answer
}

// answers returns up to limit answers.
func (m *maker) answers(spec puzzle.Spec, limit int) (answers []puzzle.Answer) {
	if p, ok := m.parse(spec); ok {
		answers, m.err = p.Problem.Answers(m.ctx, limit)
	}
	return answers
}

func (m *maker) unique(spec puzzle.Spec) bool { return len(m.answers(spec, 2)) == 1 }

// toggle takes a clue out of a puzzle, or puts it back.
type toggle func(present bool)

// removable returns a toggle for each cell that is not empty.
func removable(clues puzzle.Grid[string]) []toggle {
	var toggles []toggle
	for c, token := range clues.All() {
		if token != puzzle.Empty && token != puzzle.OffBoard {
			toggles = append(toggles, func(present bool) {
				clues.Set(c, puzzle.Empty)
				if present {
					clues.Set(c, token)
				}
			})
		}
	}
	return toggles
}

// thin takes out clues, in random order, as long as the puzzle stays unique.
func (m *maker) thin(spec func() puzzle.Spec, clues ...toggle) puzzle.Spec {
	if m.unique(spec()) {
		for _, i := range m.Perm(len(clues)) {
			clues[i](false)
			if !m.unique(spec()) {
				clues[i](true)
			}
		}
	}
	return spec()
}

// regions grows count regions from random cells until they cover the board.
func (m *maker) regions(rows, cols, count int) puzzle.Regions {
	regions := puzzle.NewGrid(rows, cols, 0)
	var frontier []puzzle.Cell
	for n, i := range m.Perm(rows * cols)[:count] {
		frontier = append(frontier, puzzle.Cell{Row: i / cols, Col: i % cols})
		regions.Set(frontier[n], n+1)
	}
	return m.grow(regions, frontier)
}

// grow spreads regions from some of their cells until they cover the board.
func (m *maker) grow(regions puzzle.Regions, frontier []puzzle.Cell) puzzle.Regions {
	for len(frontier) > 0 {
		i := m.IntN(len(frontier))
		free := slices.DeleteFunc(regions.Neighbours(frontier[i]), func(c puzzle.Cell) bool { return regions.At(c) != 0 })
		if len(free) == 0 {
			frontier = slices.Delete(frontier, i, i+1)
			continue
		}
		next := free[m.IntN(len(free))]
		regions.Set(next, regions.At(frontier[i]))
		frontier = append(frontier, next)
	}
	return regions
}
