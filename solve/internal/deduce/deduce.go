// Package deduce reasons over clauses as a person would. Each clause belongs to a rule that has a weight, and a
// conclusion costs the weights of the different rules behind it. The cheapest conclusions are drawn first.
package deduce

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Rule numbers a rule. The zero Rule owns the clauses that only define a literal, and weighs nothing.
type Rule int32

// The prices of the work, in ticks of effort.
const (
	assignPrice = 100
	visitPrice  = 60
	unionPrice  = 4 // for each literal and rule looked at
)

// Reasoner holds clauses, and what has been concluded from them.
type Reasoner struct {
	spend func(ticks int)
	work  int // ticks so far
	paid  int

	weights  []int32 // by rule
	off      []bool  // by rule
	places   map[rulePlace]Rule
	clauses  []clause
	units    []int32
	watches  [][]watch // by literal, the clauses to visit when it turns false
	theories []theory

	holds  []bool  // by literal
	causes []cause // by variable
	trail  []sat.Lit
	queue  *queue
	cutoff int32 // dearer conclusions are dropped
	missed bool  // some were

	sets  []Rule  // the store of each cause's rules
	seen  []int32 // by rule, the stamp of the last union that had it
	stamp int32
}

type clause struct {
	lits []sat.Lit // the first two are watched
	rule Rule
	next int32 // where the last search for a literal to watch ended
}

type watch struct {
	clause  int32
	blocker sat.Lit // If this holds, so does the clause.
}

// theory is a rule in code, which offers the clauses that matter at the moment.
type theory struct {
	rule  Rule
	offer func()
}

// rulePlace tells the uses of a theory apart, so that each is paid for.
type rulePlace struct {
	rule Rule
	at   puzzle.Cell
}

// cause is why a literal holds: all other literals of a clause are false. With the literal False, the clause is broken.
type cause struct {
	clause
	lit         sat.Lit
	cost        int32
	first, size int32 // its rules, in the store
	at          int32 // in the trail
	more        *detail
}

// detail is what few causes have.
type detail struct {
	cells []puzzle.Cell // of a theory's clause
	trial []cause       // what the opposite led to, from the supposition to the broken clause
	rules []Rule        // that the trial used
}

// New returns a reasoner without clauses. It reports its work to spend, which may panic to end it.
func New(spend func(ticks int)) *Reasoner {
	r := &Reasoner{spend: spend, places: map[rulePlace]Rule{}}
	r.NewRule(0)
	r.Mention(sat.True)
	return r
}

// NewRule adds a rule. They are numbered from 1.
func (r *Reasoner) NewRule(weight int) Rule {
	r.weights, r.off, r.seen = append(r.weights, int32(weight)), append(r.off, false), append(r.seen, 0)
	return Rule(len(r.weights) - 1)
}

func variable(l sat.Lit) int { return int(max(l, l.Not())) }

func index(l sat.Lit) int {
	if l < 0 {
		return 2*int(l.Not()) + 1
	}
	return 2 * int(l)
}

// Mention makes room for a literal and all before it. Those of clauses need none.
func (r *Reasoner) Mention(l sat.Lit) {
	for len(r.causes) <= variable(l) {
		r.causes, r.holds, r.watches = append(r.causes, cause{}), append(r.holds, false, false), append(r.watches, nil, nil)
	}
}

// Add says that one of the literals holds, by a rule.
func (r *Reasoner) Add(rule Rule, lits ...sat.Lit) {
	lits = slices.Compact(slices.Sorted(slices.Values(lits)))
	if len(lits) == 0 {
		return
	}
	r.Mention(lits[0])
	r.Mention(lits[len(lits)-1])
	n := int32(len(r.clauses))
	if r.clauses = append(r.clauses, clause{lits: lits, rule: rule}); len(lits) == 1 {
		r.units = append(r.units, n)
		return
	}
	for i, l := range lits[:2] {
		r.watches[index(l)] = append(r.watches[index(l)], watch{n, lits[1-i]})
	}
}

// AddTheory adds a rule that is too large for clauses. From time to time, offer looks at what Holds, and calls Offer.
func (r *Reasoner) AddTheory(rule Rule, offer func()) {
	r.theories = append(r.theories, theory{rule, offer})
}

// Holds reports whether the literal has been concluded.
func (r *Reasoner) Holds(l sat.Lit) bool { return r.holds[index(l)] }

// Cost is what it took to conclude a literal that holds.
func (r *Reasoner) Cost(l sat.Lit) int { return int(r.causes[variable(l)].cost) }

// Charge counts a theory's work.
func (r *Reasoner) Charge(ticks int) { r.work += ticks }

// Offer says that one of the literals holds, by a rule as it applies to some cells. It is kept only if it decides something now.
func (r *Reasoner) Offer(rule Rule, cells []puzzle.Cell, lits ...sat.Lit) {
	open := sat.False
	for _, l := range lits {
		switch {
		case r.Holds(l.Not()), l == open:
		case r.Holds(l), open != sat.False:
			return
		default:
			open = l
		}
	}
	place := rulePlace{rule: rule}
	if len(cells) > 0 {
		place.at = cells[0]
	}
	if r.places[place] == 0 {
		r.places[place] = r.NewRule(int(r.weights[rule]))
	}
	r.propose(cause{clause: clause{lits: slices.Clone(lits), rule: rule}, lit: open, more: &detail{cells: slices.Clone(cells), rules: []Rule{r.places[place]}}})
}

// propose prices a conclusion and queues it.
func (r *Reasoner) propose(c cause) {
	r.stamp++
	c.first, c.cost = int32(len(r.sets)), 0
	take := func(rules ...Rule) {
		r.work += (1 + len(rules)) * unionPrice
		for _, rule := range rules {
			if r.seen[rule] != r.stamp && r.weights[rule] > 0 {
				r.seen[rule], r.sets, c.cost = r.stamp, append(r.sets, rule), c.cost+r.weights[rule]
			}
		}
	}
	dearest := &r.causes[0]
	for _, l := range c.lits {
		if premise := &r.causes[variable(l)]; l != c.lit {
			if take(r.rulesOf(premise)...); premise.cost > dearest.cost {
				dearest = premise
			}
		}
	}
	if c.more == nil {
		take(c.rule)
	} else {
		take(c.more.rules...)
	}
	switch c.size = int32(len(r.sets)) - c.first; {
	case c.cost > r.cutoff:
		r.sets, r.missed = r.sets[:c.first], true
		return
	case c.cost == dearest.cost: // The rules are the same.
		r.sets, c.first = r.sets[:c.first], dearest.first
	}
	r.queue.push(c)
}

func (r *Reasoner) rulesOf(c *cause) []Rule { return r.sets[c.first : c.first+c.size] }

// assign makes a conclusion hold, and queues what follows.
func (r *Reasoner) assign(c cause) {
	c.at = int32(len(r.trail))
	r.holds[index(c.lit)], r.causes[variable(c.lit)], r.trail = true, c, append(r.trail, c.lit)
	gone := c.lit.Not()
	watching := r.watches[index(gone)]
	r.work += assignPrice + len(watching)*unionPrice
	kept := watching[:0]
	for _, w := range watching {
		if r.Holds(w.blocker) || r.visit(w.clause, gone) {
			kept = append(kept, w)
		}
	}
	r.watches[index(gone)] = kept
}

// visit looks at a clause whose watched literal has turned false, and reports whether that is still watched.
func (r *Reasoner) visit(n int32, gone sat.Lit) bool {
	r.work += visitPrice
	c := &r.clauses[n]
	if c.lits[0] == gone {
		c.lits[0], c.lits[1] = c.lits[1], gone
	}
	last := c.lits[0]
	if r.off[c.rule] || r.Holds(last) {
		return true
	}
	rest := c.lits[2:]
	for range rest {
		if c.next++; int(c.next) >= len(rest) {
			c.next = 0
		}
		if l := rest[c.next]; !r.Holds(l.Not()) {
			c.lits[1], rest[c.next] = l, gone
			r.watches[index(l)] = append(r.watches[index(l)], watch{n, last})
			return false
		}
	}
	if r.Holds(last.Not()) {
		last = sat.False
	}
	r.propose(cause{clause: *c, lit: last})
	return true
}

// conclude draws the queued conclusions, and theirs, up to a cost. It stops at the cheapest broken clause, if there is one.
func (r *Reasoner) conclude(bound int32) (broken cause, found bool) {
	const stride = 10 // of cost, between two looks by the theories
	looked, lookedAt := -1, int32(0)
	for {
		next := r.queue.least()
		if len(r.trail) != looked && (next > bound || next >= lookedAt+stride) {
			looked, lookedAt = len(r.trail), min(next, bound)
			for _, t := range r.theories {
				if !r.off[t.rule] {
					t.offer()
				}
			}
			continue
		}
		if next > bound {
			return cause{}, false
		}
		// If the opposite has come to hold meanwhile, the clause is found broken by its watch or its theory.
		switch c := r.queue.pop(); {
		case c.lit == sat.False:
			return c, true
		case !r.Holds(c.lit) && !r.Holds(c.lit.Not()):
			r.assign(c)
		}
	}
}

// undo takes back all but the first conclusions.
func (r *Reasoner) undo(keep int) {
	for _, l := range r.trail[keep:] {
		r.holds[index(l)] = false
	}
	r.trail = r.trail[:keep]
	r.spend(r.work - r.paid)
	r.paid = r.work
}

// restart forgets every conclusion, and queues those that need no premise.
func (r *Reasoner) restart() {
	r.undo(0)
	r.sets, r.queue, r.cutoff = r.sets[:0], new(queue), mostCost
	r.assign(cause{lit: sat.True})
	for _, n := range r.units {
		if c := r.clauses[n]; !r.off[c.rule] {
			r.propose(cause{clause: c, lit: c.lits[0]})
		}
	}
}
