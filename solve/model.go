package solve

import (
	"slices"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/deduce"
	"github.com/gridlens/gridlens/solve/sat"
)

// model is where a genre states its rules. Gates and integers come from the embedded solver and
// always hold; rules go through require, so that a clue's rules can be switched off with it.
type model struct {
	*sat.Solver
	allowance *effort.Allowance
	// switchable is set when clues may be switched off. An encoding may build on a
	// clue's value outside that clue, to shrink a domain say, only when it is not.
	switchable bool
	guard      sat.Lit // the selector of the clue being stated
	clues      []selector
	lazies     []lazyRule
	cuts       int // counts requirements, to tell whether a lazy rule added any
	facts      []fact
	goals      []sat.Int
	finish     func(*puzzle.Answer) // adds what follows from the facts, such as Fillomino's borders

	book    *rulebook // only for hints
	always  []sat.Lit // assumed in every search
	onEdges bool      // the answer's lines join lattice points
	symbols []string  // if set, what hints call the digits from 1
}

// The prices, in ticks of effort, of the work that adds no clauses.
const (
	factPrice   = 20   // for each fact of a candidate that the lazy rules look at
	rulePrice   = 1000 // for each lazy rule, each time
	tilePrice   = 70   // for each look at a pentomino in one place
	regionPrice = 700  // for each cell of a region whose outline is traced
)

// spend counts work against the context's allowance, and cuts it short if that is used up.
func (m *model) spend(ticks int) {
	if m.allowance.Spend(int64(ticks)) != nil {
		m.Poll()
	}
}

// selector switches one clue on.
type selector struct {
	on   sat.Lit
	clue puzzle.Clue
}

type lazyRule struct {
	guard sat.Lit
	check func()
	rule  deduce.Rule
}

// clue states the rules that one clue adds.
func (m *model) clue(kind string, state func(), cells ...puzzle.Cell) {
	if !m.switchable {
		state()
		return
	}
	m.guard = m.NewLit()
	m.clues = append(m.clues, selector{m.guard, puzzle.Clue{Kind: kind, Cells: cells}})
	if m.explaining() {
		defer m.openClue()()
	}
	state()
	m.guard = sat.True
}

// cluesClash says that the clues stated so far cannot all hold, for a reason such as
// their total, which clause learning would take exponential time to find.
func (m *model) cluesClash() { m.forbid(switches(m.clues)...) }

// when states rules that apply only if the condition holds.
func (m *model) when(condition sat.Lit, state func()) {
	outer := m.guard
	if m.guard = m.And(outer, condition); m.guard != sat.False {
		state()
	}
	m.guard = outer
}

// require demands that at least one of the literals holds.
func (m *model) require(lits ...sat.Lit) {
	m.cuts++
	m.book.countUnnamed()
	m.AddIf(m.guard, lits...)
}

// forbid demands that not all of the literals hold.
func (m *model) forbid(lits ...sat.Lit) { m.require(sat.Negated(lits)...) }

// same demands that two literals agree.
func (m *model) same(a, b sat.Lit) {
	m.require(a.Not(), b)
	m.require(a, b.Not())
}

// lazy adds a rule that is too large to state in full. The check looks at each candidate answer
// through Value and, only if the rule is broken, requires something that rules the candidate out.
func (m *model) lazy(check func()) {
	m.book.countUnnamed()
	m.lazies = append(m.lazies, lazyRule{m.guard, check, m.book.stating()})
}

// search looks for an assignment that meets the assumptions and the lazy rules.
func (m *model) search(assumptions ...sat.Lit) bool {
	assumptions = append(slices.Clip(assumptions), m.always...)
	for m.Solve(assumptions...) {
		if m.passesLazyRules() {
			return true
		}
	}
	return false
}

// passesLazyRules checks the assignment just found. Each rule that it breaks adds a cut.
func (m *model) passesLazyRules() bool {
	before := m.cuts
	m.spend(len(m.facts)*factPrice + len(m.lazies)*rulePrice)
	for _, rule := range m.lazies {
		if m.Value(rule.guard) {
			m.guard = rule.guard
			m.cut(rule)
		}
	}
	m.guard = sat.True
	return m.cuts == before
}

// maximize sets an optimizer's goal; later goals break ties. A goal may understate
// an answer's worth, as long as it can reach it and never overstates it.
func (m *model) maximize(goals ...sat.Int) { m.goals = goals }

// minimize is maximize the other way round.
func (m *model) minimize(goal sat.Int) { m.maximize(goal.Negative()) }

// newLits returns a grid of fresh variables.
func (m *model) newLits(rows, cols int) puzzle.Grid[sat.Lit] {
	return puzzle.MapGrid(puzzle.NewGrid(rows, cols, false), func(puzzle.Cell, bool) sat.Lit { return m.NewLit() })
}
