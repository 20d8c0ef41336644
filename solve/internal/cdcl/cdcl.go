// Package cdcl is a small clause-learning search whose rules may be code as well as clauses.
// CaDiCaL shows a lazy rule only finished assignments; here a rule acts on every partial one.
package cdcl

import (
	"context"
	"slices"

	"github.com/gridlens/gridlens/internal/effort"
)

// Lit is a variable or its negation.
type Lit int32

// Var returns the literal that says a variable is true.
func Var(v int) Lit { return Lit(v << 1) } //nolint:gosec // Callers keep to a few million variables.

// Not returns the negation.
func (l Lit) Not() Lit { return l ^ 1 }

// Var returns the literal's variable.
func (l Lit) Var() int { return int(l >> 1) }

// Negative reports whether the literal says that its variable is false.
func (l Lit) Negative() bool { return l&1 != 0 }

// Theory is a set of rules in code. Its methods are told of each literal that comes to hold, draw
// conclusions with Imply, and return false as soon as that does. It is not told of backtracking.
type Theory interface {
	// Quick runs along with the clauses.
	Quick(Lit) bool
	// Thorough runs only when Quick and the clauses have nothing to add.
	Thorough(Lit) bool
}

// Settler is a Theory with rules that look at the whole assignment, and so are too dear to run for each literal.
type Settler interface {
	// Settle runs when nothing else has anything to add, and again for as long as it draws conclusions.
	Settle() bool
}

type clause struct {
	lits []Lit // the first two are watched
	glue int   // how many levels it spanned when it was learnt
	used bool
}

type watch struct {
	clause  *clause
	blocker Lit
}

type variable struct {
	reason []Lit     // false literals that forced it, perhaps with its own among them
	later  *deferred // stands in for the reason until that is needed
	at     int32     // in the trail
	level  int32
	seen   bool
	phase  Lit
}

// level records where a decision stands in the trail and in the store of reasons.
type level struct{ trail, reasons int }

// Solver searches for assignments that satisfy its clauses and its theory.
type Solver struct {
	theory          Theory
	settler         Settler   // the theory, if it is one
	horizon         int32     // how much of the trail Held sees
	holds           []bool    // by literal
	watches         [][]watch // by literal, visited when it becomes false
	vars            []variable
	order           order
	trail           []Lit
	quick, thorough int // how much of the trail each has seen
	levels          []level
	reasons         []Lit
	conflict        []Lit
	marked          []int
	learnt          []*clause
	conflicts       int
	impossible      bool
	unpaid          int // ticks of effort since the last look at the allowance
}

// The prices of the search's steps, in ticks of effort.
const (
	variablePrice = 300
	assignPrice   = 150
	watchPrice    = 10
	conflictPrice = 12_000
)

// New returns a solver with some variables. It tries true first.
func New(vars int, theory Theory) *Solver {
	s := &Solver{
		theory: theory, holds: make([]bool, 2*vars), watches: make([][]watch, 2*vars),
		vars: make([]variable, vars), order: newOrder(vars), trail: make([]Lit, 0, vars), unpaid: vars * variablePrice,
	}
	for v := range s.vars {
		s.vars[v].phase = Var(v)
	}
	s.settler, _ = theory.(Settler)
	return s
}

// Grow adds variables until there are so many. Call it before Solve.
func (s *Solver) Grow(vars int) {
	first, more := len(s.vars), vars-len(s.vars)
	s.holds, s.watches = append(s.holds, make([]bool, 2*more)...), append(s.watches, make([][]watch, 2*more)...)
	s.vars, s.order.activity = append(s.vars, make([]variable, more)...), append(s.order.activity, make([]float64, more)...)
	for v := first; v < vars; v++ {
		s.vars[v].phase, s.order.place = Var(v), append(s.order.place, -1)
	}
	s.Charge(more * variablePrice)
}

// NewLit adds one variable.
func (s *Solver) NewLit() Lit {
	s.Grow(len(s.vars) + 1)
	return Var(len(s.vars) - 1)
}

// Try has the search try a literal before its negation, until it knows better.
func (s *Solver) Try(l Lit) { s.vars[l.Var()].phase = l }

// Busy reports whether there are conclusions that the clauses and Quick have yet to see.
func (s *Solver) Busy() bool { return s.quick < len(s.trail) }

// Prefer ranks a variable, from 0 to 1, until conflicts show which ones matter. Call it before Solve.
func (s *Solver) Prefer(v int, rank float64) { s.order.activity[v] = rank }

// Charge counts the theory's own work, in ticks of effort.
func (s *Solver) Charge(ticks int) { s.unpaid += ticks }

// Holds reports whether a literal is assigned and true.
func (s *Solver) Holds(l Lit) bool { return s.holds[l] }

// Add requires one of some different literals to hold.
func (s *Solver) Add(lits ...Lit) {
	s.backtrack(0)
	if slices.ContainsFunc(lits, s.Holds) {
		return
	}
	switch open := slices.DeleteFunc(slices.Clone(lits), func(l Lit) bool { return s.holds[l.Not()] }); len(open) {
	case 0:
		s.impossible = true
	case 1:
		s.assign(open[0], nil)
	default:
		s.attach(&clause{lits: open})
	}
}

// Exclude rules out the assignment that Solve has just found.
func (s *Solver) Exclude() {
	var differs []Lit
	for _, l := range slices.Backward(s.levels) {
		differs = append(differs, s.trail[l.trail].Not())
	}
	s.Add(differs...)
}

// Reason holds false literals, one of which would have to be true for a conclusion not to follow.
type Reason struct {
	lits  []Lit
	later *deferred
}

// Unless copies false literals into a Reason, which lasts until the theory returns.
func (s *Solver) Unless(lits ...Lit) Reason {
	if len(s.levels) == 0 {
		return Reason{}
	}
	start := len(s.reasons)
	s.reasons = append(s.reasons, lits...)
	return Reason{lits: s.reasons[start:]}
}

// Imply makes a literal hold, and returns false if its negation already does.
func (s *Solver) Imply(l Lit, why Reason) bool {
	if s.holds[l.Not()] {
		if why.later != nil {
			why.lits = s.explain(l, why.later)
		}
		s.conflict = append(append(s.conflict[:0], why.lits...), l)
		return false
	}
	if !s.holds[l] {
		s.assign(l, why.lits)
		s.vars[l.Var()].later = why.later
	}
	return true
}

// Solve reports whether there is an assignment, which Holds then shows.
func (s *Solver) Solve(ctx context.Context) (bool, error) {
	const restartEvery, forgetEvery = 100, 2000
	allowance := effort.Of(ctx)
	s.order.fill(s.open)
	for !s.impossible {
		consistent := s.propagate(ctx, allowance)
		if err := s.poll(ctx, allowance); err != nil {
			return false, err
		}
		if consistent && s.settler != nil {
			if consistent = s.settler.Settle(); consistent && s.Busy() {
				continue
			}
		}
		if consistent {
			v, found := s.order.next(s.open)
			if !found {
				return true, nil
			}
			s.levels = append(s.levels, level{len(s.trail), len(s.reasons)})
			s.assign(s.vars[v].phase, nil)
			continue
		}
		s.learn()
		s.Charge(conflictPrice)
		if s.conflicts++; s.conflicts%restartEvery == 0 {
			s.backtrack(0)
		}
		if s.conflicts%forgetEvery == 0 {
			s.forget()
		}
	}
	return false, nil
}

// poll pays for the work so far, and returns the reason to stop if there is one.
func (s *Solver) poll(ctx context.Context, allowance *effort.Allowance) error {
	spent := allowance.Spend(int64(s.unpaid))
	s.unpaid = 0
	if err := ctx.Err(); err != nil {
		return err
	}
	return spent
}

func (s *Solver) open(v int) bool { return !s.holds[Var(v)] && !s.holds[Var(v).Not()] }

func (s *Solver) assign(l Lit, reason []Lit) {
	s.Charge(assignPrice)
	s.holds[l] = true
	v := &s.vars[l.Var()]
	v.reason, v.level, v.phase = reason, int32(len(s.levels)), l //nolint:gosec // There are no more levels than variables.
	v.later, v.at = nil, int32(len(s.trail))                     //nolint:gosec // Nor is the trail longer.
	s.trail = append(s.trail, l)
}

func (s *Solver) backtrack(depth int) {
	if depth >= len(s.levels) {
		return
	}
	to := s.levels[depth]
	for _, l := range s.trail[to.trail:] {
		s.holds[l] = false
		s.order.insert(l.Var())
	}
	s.trail, s.reasons, s.levels = s.trail[:to.trail], s.reasons[:to.reasons], s.levels[:depth]
	s.quick, s.thorough = to.trail, to.trail
}

func (s *Solver) attach(c *clause) {
	a, b := c.lits[0], c.lits[1]
	s.watches[a] = append(s.watches[a], watch{c, b})
	s.watches[b] = append(s.watches[b], watch{c, a})
}

// propagate draws conclusions until there are no more or it has to stop. It returns false at a conflict.
func (s *Solver) propagate(ctx context.Context, allowance *effort.Allowance) bool {
	for s.thorough < len(s.trail) {
		for ; s.quick < len(s.trail); s.quick++ {
			if l := s.trail[s.quick]; !s.theory.Quick(l) || !s.visit(l.Not()) {
				return false
			}
		}
		if !s.theory.Thorough(s.trail[s.thorough]) {
			return false
		}
		if s.thorough++; s.thorough%256 == 0 && s.poll(ctx, allowance) != nil {
			break
		}
	}
	return true
}

// visit goes through the clauses that watch a literal which has become false.
func (s *Solver) visit(failed Lit) bool {
	watches := s.watches[failed]
	s.Charge(len(watches) * watchPrice)
	kept := watches[:0]
	for i, w := range watches {
		if s.holds[w.blocker] {
			kept = append(kept, w)
			continue
		}
		lits := w.clause.lits
		w.blocker = lits[0] ^ lits[1] ^ failed
		if s.holds[w.blocker] {
			kept = append(kept, w)
			continue
		}
		spare := 2
		for spare < len(lits) && s.holds[lits[spare].Not()] {
			spare++
		}
		if spare < len(lits) {
			lits[0], lits[1], lits[spare] = w.blocker, lits[spare], failed
			s.watches[lits[1]] = append(s.watches[lits[1]], w)
			continue
		}
		kept = append(kept, w)
		w.clause.used = true
		if s.holds[w.blocker.Not()] {
			s.conflict = append(s.conflict[:0], lits...)
			s.watches[failed] = append(kept, watches[i+1:]...)
			return false
		}
		s.assign(w.blocker, lits)
	}
	s.watches[failed] = kept
	return true
}
