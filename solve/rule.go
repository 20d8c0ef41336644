package solve

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/deduce"
	"github.com/gridlens/gridlens/solve/sat"
)

// rule says in a puzzler's words what some constraints mean. Only hints read it. The words may have these blanks:
//
//	{n}, {s}      the number, and the ending of a plural that it counts
//	{a}           the text or else the number, after "a" or "an"
//	{at}          where the clue is, or else the first cell: "at row 1, column 2", "left of row 3"
//	{clue}        the clue by its kind and place
//	{cell} {last} the first and the last cell, or lattice point
//	{area} {box}  the row, column or region that the cells make; {box} calls a rectangle a box
type rule struct {
	name   string
	says   string // the rule as it applies here
	forces string // if set, replaces says where the rule decides something directly
	weight weight
	n      int
	text   string
	points bool // its cells are lattice points
}

// weight is how much it takes to see a rule at work.
type weight uint8

const (
	ordinary weight = iota
	printed         // only repeats what stands on the board
	inherent        // is never mentioned, as that a cell holds one digit
	basic           // goes without saying, as that stars never touch
	subtle          // is not among the rules, but follows from them
)

func (w weight) price() int {
	return [...]int{ordinary: deduce.Ordinary, basic: 2, subtle: 2*deduce.Ordinary + 5}[w]
}

// plumbing owns the constraints that mean nothing to a puzzler.
var plumbing = rule{weight: inherent}

// rulebook notes which rule each clause belongs to.
type rulebook struct {
	uses    []ruleUse // by deduce.Rule
	current deduce.Rule
	clue    int // the index of the clue being stated, or -1
	// The clauses go to the reasoner. Without one, each rule that is worth naming gets a switch.
	reasoner *deduce.Reasoner
	cutting  bool // The reasoner takes no lazy cuts, which depend on the course of a search.
	unnamed  int  // counts the requirements that belong to no rule
	empties  []fact
}

// ruleUse is a rule in one place.
type ruleUse struct {
	rule
	clue  int
	cells []puzzle.Cell
	on    sat.Lit
}

// explain has the model keep a rulebook. Call it before stating anything.
func (m *model) explain(reasoner *deduce.Reasoner) {
	b := &rulebook{uses: []ruleUse{{rule: plumbing, clue: -1, on: sat.True}}, clue: -1, reasoner: reasoner}
	m.book = b
	m.Observe(func(clause []sat.Lit) sat.Lit {
		if reasoner != nil && !b.cutting {
			reasoner.Add(b.current, clause...)
		}
		return b.uses[b.current].on
	})
}

// openClue starts the rules of the latest clue, and returns what ends them. Until the clue says more, it is merely printed.
func (m *model) openClue() (end func()) {
	b, outer := m.book, m.book.current
	b.clue = len(m.clues) - 1
	m.saying(rule{name: "given", says: "{clue} is given", weight: printed})
	if b.reasoner != nil {
		b.reasoner.Add(b.current, m.guard)
	}
	return func() { b.current, b.clue = outer, -1 }
}

// stating returns the rule that is being stated.
func (b *rulebook) stating() deduce.Rule {
	if b == nil {
		return 0
	}
	return b.current
}

// resume goes back to a rule that stating returned.
func (b *rulebook) resume(r deduce.Rule) {
	if b != nil {
		b.current = r
	}
}

// cut has a lazy rule check a candidate, if it is switched on.
func (m *model) cut(lazy lazyRule) {
	if b := m.book; b == nil {
		lazy.check()
	} else if m.Value(b.uses[lazy.rule].on) {
		b.current, b.cutting = lazy.rule, true
		lazy.check()
		b.current, b.cutting = 0, false
	}
}

// countUnnamed notes a requirement that a hint could not put into words.
func (b *rulebook) countUnnamed() {
	if b != nil && b.current == 0 {
		b.unnamed++
	}
}

// explaining reports whether the model is for a hint, which may be worth further constraints.
func (m *model) explaining() bool { return m.book != nil }

// under states constraints that belong to a rule, which speaks of some cells.
func (m *model) under(r rule, state func(), cells ...puzzle.Cell) {
	if !m.explaining() {
		state()
		return
	}
	outer := m.book.current
	m.saying(r, cells...)
	state()
	m.book.current = outer
}

// saying is under for the rest of the clue, or call of under, in which it stands.
func (m *model) saying(r rule, cells ...puzzle.Cell) {
	b := m.book
	if b == nil {
		return
	}
	use := ruleUse{r, b.clue, slices.Clone(cells), sat.True}
	if b.reasoner != nil {
		b.reasoner.NewRule(r.weight.price())
	} else if r.weight.price() >= deduce.Ordinary {
		use.on = m.NewLit()
		m.always = append(m.always, use.on)
	}
	b.current, b.uses = deduce.Rule(len(b.uses)), append(b.uses, use)
}

// lazyUnder is lazy, under a rule.
func (m *model) lazyUnder(r rule, check func()) { m.under(r, func() { m.lazy(check) }) }

// keep is between, under a rule.
func (m *model) keep(r rule, at puzzle.Cell, low, high int, lits ...sat.Lit) {
	m.under(r, func() { m.between(low, high, lits...) }, at)
}

// betweenAs is between, with one rule against too few and another against too many.
func (m *model) betweenAs(needs, limit rule, low, high int, lits []sat.Lit, cells ...puzzle.Cell) {
	if !m.explaining() {
		m.between(low, high, lits...)
		return
	}
	m.under(needs, func() { m.between(low, len(lits), lits...) }, cells...)
	m.under(limit, func() { m.atMost(high, lits...) }, cells...)
}

// quota is a rule that something has n things.
type quota struct {
	name    string
	of      string // such as "the {n} {at}"
	n       int
	things  string // such as "bulb{s} beside it"
	limit   weight // of there being no more
	grouped bool   // A literal may stand for several places, of which only one can be taken.
}

// fill requires as many of the literals to hold as a quota says.
func (m *model) fill(q quota, lits []sat.Lit, cells ...puzzle.Cell) {
	if !m.explaining() {
		m.exactly(q.n, lits...)
		return
	}
	amount, them := strconv.Itoa(q.n)+" "+q.things, "them"
	if q.n == 1 {
		amount, them = "one "+q.things, "it"
	}
	needs := rule{name: q.name, says: q.of + " needs " + amount, n: q.n}
	needs.forces = needs.says + " and has no other place for " + them
	limit := rule{name: q.name, says: q.of + " allows only " + amount, forces: q.of + " already has " + amount, n: q.n, weight: q.limit}
	if q.grouped {
		needs.forces, limit.forces = needs.says+" and has no room to spare", ""
	}
	if q.n == 0 {
		limit.says, limit.forces = q.of+" allows no "+q.things, ""
	}
	m.betweenAs(needs, limit, q.n, q.n, lits, cells...)
}

// apart returns the literal. For a hint it returns a twin, so that going from one to the other takes the rule.
func (m *model) apart(r rule, l sat.Lit, cells ...puzzle.Cell) sat.Lit {
	if !m.explaining() || l == sat.False || l == sat.True {
		return l
	}
	twin := m.NewLit()
	m.under(r, func() { m.same(l, twin) }, cells...)
	return twin
}

// theory lets hints use a lazy rule on unfinished answers. See deduce.Reasoner.AddTheory.
func (m *model) theory(look func(partial)) {
	if m.explaining() && m.book.reasoner != nil {
		p := partial{m.book.reasoner, m.book.current, m.guard}
		p.Mention(m.NewLit())
		p.AddTheory(p.rule, func() {
			if !p.fails(p.guard) {
				look(p)
			}
		})
	}
}

// partial is an unfinished answer, as one rule sees it.
type partial struct {
	*deduce.Reasoner
	rule  deduce.Rule
	guard sat.Lit
}

// lookPrice is the ticks of effort for a theory's look at one cell.
const lookPrice = 60

func (p partial) fails(l sat.Lit) bool { return p.Holds(l.Not()) }

// require says that, by the rule as it applies to the cells, one of the literals holds.
func (p partial) require(cells []puzzle.Cell, lits ...sat.Lit) {
	p.Charge(lookPrice)
	p.Offer(p.rule, cells, append(lits, p.guard.Not())...)
}
