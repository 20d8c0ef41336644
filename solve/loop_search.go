package solve

import (
	"context"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
	"github.com/gridlens/gridlens/solve/sat"
)

// loopProblem is countingProblem for a loop through the centres of cells, which passes those that are marked as clues.
func loopProblem(p puzzle.Puzzle, clues puzzle.Grid[bool], state func(counter, loop)) Problem {
	const (
		maxCells = 20 * 20 // beyond that CaDiCaL is the quicker
		patience = 30      // units of effort
	)
	problem := Problem{puzzle: p, state: func(m *model) { state(m, m.newLoop(m.cellsThrough(clues))) }}
	if clues.Rows*clues.Cols <= maxCells {
		problem.shortcut = func(ctx context.Context, limit int) ([]puzzle.Answer, bool) {
			s := newLoopSearch(clues)
			state(s, s.loop)
			return s.loops(effort.Limit(ctx, patience), p, limit)
		}
	}
	return problem
}

// loopSearch keeps a loop in one piece while it is being drawn, where CaDiCaL learns of a stray loop only from a finished board.
type loopSearch struct {
	countingSearch
	loop
	search *cdcl.Counts
	steps  []puzzle.Move // by variable; the arms have the first ones
	cells  []puzzle.Cell // the clues first, since they make the shortest reasons
	walked puzzle.Grid[int]
	walks  int
	path   []cdcl.Lit // negated
}

func newLoopSearch(clues puzzle.Grid[bool]) *loopSearch {
	s := &loopSearch{walked: puzzle.NewGrid(clues.Rows, clues.Cols, 0)}
	s.cells = append(clues.Where(func(clue bool) bool { return clue }), clues.Where(func(clue bool) bool { return !clue })...)
	s.arms = puzzle.NewGrid(clues.Rows, clues.Cols, [4]sat.Lit{})
	for c := range clues.All() {
		arms := [4]sat.Lit{puzzle.Up: s.arm(c.Step(puzzle.Up), puzzle.Down), puzzle.Left: s.arm(c.Step(puzzle.Left), puzzle.Right)}
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if clues.Has(c.Step(d)) {
				arms[d], s.steps = s.NewLit(), append(s.steps, puzzle.Move{Cell: c, Direction: d})
			}
		}
		s.arms.Set(c, arms)
	}
	s.visited = puzzle.MapGrid(clues, func(c puzzle.Cell, clue bool) sat.Lit {
		arms := s.arms.At(c)
		if clue {
			s.between(2, 2, arms[:]...)
			return sat.True
		}
		visited := s.NewLit()
		s.between(0, 2, arms[:]...)
		for i, arm := range arms {
			s.require(arm.Not(), visited)
			s.require(visited.Not(), arms[(i+1)%4], arms[(i+2)%4], arms[(i+3)%4])
		}
		return visited
	})
	s.require(s.visited.Pick(s.cells)...)
	return s
}

// loops is a Problem's shortcut.
func (s *loopSearch) loops(ctx context.Context, p puzzle.Puzzle, limit int) ([]puzzle.Answer, bool) {
	s.search = s.engine()
	s.search.Rule = s.staysWhole
	for v := range s.steps {
		s.search.Try(cdcl.Var(v).Not())
	}
	var answers []puzzle.Answer
	for len(answers) < limit {
		if found, err := s.search.Solve(ctx); !found {
			return answers, err == nil
		}
		a := p.Blank()
		for c, arms := range s.arms.All() {
			for _, d := range puzzle.Directions() {
				if s.holds(arms[d]) {
					a.Lines.Set(c, a.Lines.At(c)|puzzle.ArmsOf(d))
				}
			}
		}
		answers = append(answers, a)
		s.search.Exclude()
	}
	return answers, true
}

func (s *loopSearch) holds(l sat.Lit) bool {
	return l == sat.True || l != sat.False && s.search.Holds(searchLit(l))
}

// staysWhole follows a new line to both its ends. It may close only if the loop visits no other cell.
func (s *loopSearch) staysWhole(l cdcl.Lit) bool {
	const stepPrice = 20 // in ticks of effort
	if l.Negative() || l.Var() >= len(s.steps) {
		return true
	}
	step := s.steps[l.Var()]
	s.walks, s.path = s.walks+1, s.path[:0]
	head := s.walk(step.Cell, step.Direction)
	closed, tail := head == step.Cell, head
	if !closed {
		s.path = s.path[1:] // The walk back starts with the same line.
		tail = s.walk(step.Cell.Step(step.Direction), step.Direction.Opposite())
	}
	s.search.Charge(len(s.path) * stepPrice)
	if closed {
		return s.visitsNoMore()
	}
	for _, d := range puzzle.Directions() {
		if gap := s.arm(head, d); head.Step(d) == tail && len(s.path) > 1 && !s.holds(gap.Not()) {
			return s.staysOpen(searchLit(gap))
		}
	}
	return true
}

// walk follows the line that leaves a cell, until that ends or is back, and returns where.
func (s *loopSearch) walk(start puzzle.Cell, d puzzle.Direction) puzzle.Cell {
	for c := start; ; {
		s.path = append(s.path, searchLit(s.arm(c, d)).Not())
		c = c.Step(d)
		s.walked.Set(c, s.walks)
		switch arms := s.arms.At(c); {
		case c == start:
			return c
		case s.holds(arms[d]):
		case s.holds(arms[d.Turn(1)]):
			d = d.Turn(1)
		case s.holds(arms[d.Turn(-1)]):
			d = d.Turn(-1)
		default:
			return c
		}
	}
}

// staysOpen keeps the gap between the ends of the path open, if the loop visits some cell beyond that.
func (s *loopSearch) staysOpen(gap cdcl.Lit) bool {
	for _, c := range s.cells {
		if visited := s.visited.At(c); s.walked.At(c) != s.walks && s.holds(visited) {
			if visited != sat.True {
				s.path = append(s.path, searchLit(visited).Not())
			}
			return s.search.Imply(gap.Not(), s.search.Unless(s.path...))
		}
	}
	return true
}

// visitsNoMore keeps the loop out of every cell beyond a closed path.
func (s *loopSearch) visitsNoMore() bool {
	why := s.search.Unless(s.path...)
	for _, c := range s.cells {
		switch visited := s.visited.At(c); {
		case s.walked.At(c) == s.walks:
		case visited == sat.True:
			return s.search.Imply(s.path[0], why)
		case !s.search.Imply(searchLit(visited).Not(), why):
			return false
		}
	}
	return true
}
