package solve

import (
	"context"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
	"github.com/gridlens/gridlens/solve/sat"
)

// counter is the part of a model that a genre needs if its rules only count things. No literal may come twice in one call.
type counter interface {
	NewLit() sat.Lit
	require(lits ...sat.Lit)
	between(low, high int, lits ...sat.Lit)
	clue(kind string, state func(), cells ...puzzle.Cell)
	saying(r rule, cells ...puzzle.Cell)
	keep(r rule, at puzzle.Cell, low, high int, lits ...sat.Lit)
	betweenAs(needs, limit rule, low, high int, lits []sat.Lit, cells ...puzzle.Cell)
	fill(q quota, lits []sat.Lit, cells ...puzzle.Cell)
	showTokens(lits puzzle.Grid[sat.Lit], token string, r role)
}

// countingProblem states such rules once for two engines. The small one has usually
// finished before CaDiCaL would have started, and leaves the hard puzzles to it.
func countingProblem(p puzzle.Puzzle, state func(counter)) Problem {
	const patience = 150 // units of effort
	return Problem{
		puzzle: p,
		state:  func(m *model) { state(m) },
		shortcut: func(ctx context.Context, limit int) ([]puzzle.Answer, bool) {
			var s countingSearch
			state(&s)
			return s.answers(effort.Limit(ctx, patience), p, limit)
		},
	}
}

// litsWhere returns a fresh variable for each cell that passes the test, and False for the others.
func litsWhere[T any](m counter, cells puzzle.Grid[T], test func(T) bool) puzzle.Grid[sat.Lit] {
	return puzzle.MapGrid(cells, func(_ puzzle.Cell, value T) sat.Lit {
		if test(value) {
			return m.NewLit()
		}
		return sat.False
	})
}

// countingSearch is a counter that collects the rules for package cdcl.
type countingSearch struct {
	vars   int
	lits   []cdcl.Lit // of all the bounds, one after the other
	bounds []countBound
	shown  puzzle.Grid[sat.Lit]
	token  string
}

type countBound struct{ low, high, size int }

func (s *countingSearch) NewLit() sat.Lit {
	s.vars++
	return sat.Lit(s.vars)
}

// searchLit converts a literal that is no constant.
func searchLit(l sat.Lit) cdcl.Lit {
	if l < 0 {
		return searchLit(l.Not()).Not()
	}
	return cdcl.Var(int(l) - 1)
}

func (s *countingSearch) require(lits ...sat.Lit) { s.between(1, len(lits), lits...) }

func (s *countingSearch) between(low, high int, lits ...sat.Lit) {
	b := countBound{low: low, high: high}
	for _, l := range lits {
		switch l {
		case sat.False:
		case sat.True:
			b.low, b.high = b.low-1, b.high-1
		default:
			s.lits, b.size = append(s.lits, searchLit(l)), b.size+1
		}
	}
	s.bounds = append(s.bounds, b)
}

func (*countingSearch) clue(_ string, state func(), _ ...puzzle.Cell) { state() }

func (*countingSearch) saying(rule, ...puzzle.Cell) {}

func (s *countingSearch) keep(_ rule, _ puzzle.Cell, low, high int, lits ...sat.Lit) {
	s.between(low, high, lits...)
}

func (s *countingSearch) betweenAs(_, _ rule, low, high int, lits []sat.Lit, _ ...puzzle.Cell) {
	s.between(low, high, lits...)
}

func (s *countingSearch) fill(q quota, lits []sat.Lit, _ ...puzzle.Cell) {
	s.between(q.n, q.n, lits...)
}

func (s *countingSearch) showTokens(lits puzzle.Grid[sat.Lit], token string, _ role) {
	s.shown, s.token = lits, token
}

func (s *countingSearch) engine() *cdcl.Counts {
	engine, negated := cdcl.NewCounts(s.vars), make([]cdcl.Lit, len(s.lits))
	for i, l := range s.lits {
		negated[i] = l.Not()
	}
	start := 0
	for _, b := range s.bounds {
		end := start + b.size
		engine.AtMost(b.high, s.lits[start:end])
		engine.AtMost(b.size-b.low, negated[start:end])
		start = end
	}
	return engine
}

// answers is a Problem's shortcut.
func (s *countingSearch) answers(ctx context.Context, p puzzle.Puzzle, limit int) ([]puzzle.Answer, bool) {
	engine := s.engine()
	var answers []puzzle.Answer
	for len(answers) < limit {
		if found, err := engine.Solve(ctx); !found {
			return answers, err == nil
		}
		a := p.Blank()
		var differs []cdcl.Lit
		for c, lit := range s.shown.All() {
			if lit == sat.False {
				continue
			}
			l := searchLit(lit)
			if engine.Holds(l) {
				a.Cells.Set(c, s.token)
				l = l.Not()
			}
			differs = append(differs, l)
		}
		answers = append(answers, a)
		engine.Add(differs...)
	}
	return answers, true
}
