package deduce

import (
	"cmp"
	"slices"

	"github.com/gridlens/gridlens/solve/sat"
)

// Ordinary is the weight of a usual rule. Other costs are set against it.
const Ordinary = 10

// What a trial costs beyond its rules.
const (
	casesWeight  = 3  // for going through the cases of single rules, however often
	glanceWeight = 6  // for each trial with one ordinary rule, and any light ones
	trialWeight  = 15 // for each other
)

// Goal is a literal that is worth concluding.
type Goal struct {
	Lit       sat.Lit
	Surcharge int // makes it less welcome than others of its cost
	Least     int // if it costs less, it is not worth telling
}

// Search finds the cheapest of some goals.
type Search struct {
	*Reasoner
	Goals []Goal
	// Suppositions are the literals that a trial may start from. The Further ones are tried only if those give no goal.
	Suppositions, Further []sat.Lit
	// Allowance is the ticks of effort for finding a goal. A quarter as much goes to making its proof shorter.
	Allowance int

	cases  Rule
	trials queue
	barren []int // by literal, the length of the trail when a trial of it was seen to break nothing
	best   int
	score  int32
}

// Cheapest returns the index of the cheapest goal that it finds within the allowance, or -1.
func (s *Search) Cheapest() int {
	for _, g := range s.Goals {
		s.Mention(g.Lit)
	}
	s.cases, s.barren, s.best, s.score = s.NewRule(casesWeight), make([]int, len(s.holds)), -1, mostCost+1
	s.restart()
	// A low bound keeps trials short, and most steps are found under one.
	for _, bound := range []int32{2*Ordinary - 1, 30, 45, 70, 120, 200, mostCost} {
		// No trial is easier than a single rule.
		if s.advance(bound); s.score >= 2*Ordinary {
			s.tryWithin(bound)
		}
		if s.score <= bound {
			break
		}
	}
	return s.best
}

// advance draws the conclusions up to a cost, and notes the best goal among them.
func (s *Search) advance(bound int32) {
	s.conclude(bound)
	for i, g := range s.Goals {
		if cost := s.Cost(g.Lit); s.Holds(g.Lit) && cost >= g.Least && int32(cost+g.Surcharge) < s.score {
			s.best, s.score = i, int32(cost+g.Surcharge)
		}
	}
}

// tryWithin builds on the trials that cost no more than a bound, for as long as they refute something.
func (s *Search) tryWithin(bound int32) {
	// No bound may use up the allowance, since a higher one may find a goal at once.
	end, spare := min(s.work+s.Allowance/3, s.Allowance), s.Allowance/8
	for s.score > Ordinary+casesWeight && s.work < end {
		refuted := s.tryEach(s.Suppositions, min(bound, s.score-1), end)
		if start := s.work; !refuted && s.score > bound {
			refuted = s.tryEach(s.Further, bound, min(start+spare, end))
			spare -= s.work - start
		}
		if !refuted {
			return
		}
		s.advance(bound)
	}
}

// tryEach queues the opposite of each literal that breaks a clause within a cost, and reports whether there was any.
// If the work comes to an end first, those that are left move to the front for the next time.
func (s *Search) tryEach(suppositions []sat.Lit, bound int32, end int) (refuted bool) {
	for i, l := range suppositions {
		if s.work >= end {
			copy(suppositions, slices.Concat(suppositions[i:], suppositions[:i]))
			break
		}
		if s.barren[index(l)] != len(s.trail) && s.try(l, bound) {
			refuted = true
		}
	}
	return refuted
}

// try supposes a literal that is undecided. If that breaks a clause within a cost, it queues the opposite.
func (s *Search) try(supposed sat.Lit, bound int32) bool {
	if s.Holds(supposed) || s.Holds(supposed.Not()) {
		return false
	}
	base, stored, waiting := len(s.trail), len(s.sets), s.queue
	s.queue, s.cutoff, s.missed = &s.trials, bound-casesWeight, false
	s.assign(cause{lit: supposed})
	broken, found := s.conclude(s.cutoff)
	var refutation cause
	if found {
		refutation = s.refute(broken, base)
	} else if !s.missed {
		for _, l := range s.trail[base:] {
			s.barren[index(l)] = base
		}
	}
	s.undo(base)
	s.trials.clear()
	s.sets, s.queue, s.cutoff = s.sets[:stored], waiting, bound
	if s.missed = false; found {
		s.propose(refutation)
	}
	s.cutoff = mostCost
	return found && !s.missed
}

// refute sums up a trial that has broken a clause. Its supposition follows the base in the trail.
func (s *Search) refute(broken cause, base int) cause {
	c := cause{lit: s.trail[base].Not(), more: &detail{trial: []cause{broken}}}
	met := map[sat.Lit]bool{}
	for i := 0; i < len(c.more.trial); i++ {
		step := c.more.trial[i]
		if step.more != nil {
			c.more.rules = append(c.more.rules, step.more.rules...)
		} else if s.weights[step.rule] > 0 {
			c.more.rules = append(c.more.rules, step.rule)
		}
		for _, l := range step.lits {
			if l == step.lit || met[l] {
				continue
			}
			met[l] = true
			if premise := s.causes[variable(l)]; int(premise.at) < base {
				c.lits = append(c.lits, l)
			} else {
				c.more.trial = append(c.more.trial, premise)
			}
		}
	}
	s.work += len(met) * assignPrice
	c.more.trial[0].at = int32(len(s.trail))
	slices.SortFunc(c.more.trial, func(a, b cause) int { return cmp.Compare(a.at, b.at) })
	slices.Sort(c.more.rules)
	c.more.rules = slices.Compact(c.more.rules)
	c.more.rules = append(c.more.rules, s.priceOfTrial(c.more.rules))
	return c
}

func (s *Search) priceOfTrial(rules []Rule) Rule {
	ordinary := 0
	for _, rule := range rules {
		if s.weights[rule] >= Ordinary {
			ordinary++
		}
	}
	switch {
	case len(rules) <= 1:
		return s.cases
	case ordinary <= 1:
		return s.NewRule(glanceWeight)
	}
	return s.NewRule(trialWeight)
}
