package cdcl

import "slices"

func (s *Solver) levelOf(l Lit) int { return int(s.vars[l.Var()].level) }

// learn turns the conflict into a clause, and goes back to where that clause first has a say.
func (s *Solver) learn() {
	depth := 0 // A theory may notice a conflict some levels after it arose.
	for _, l := range s.conflict {
		depth = max(depth, s.levelOf(l))
	}
	if depth == 0 {
		s.impossible = true
		return
	}
	s.backtrack(depth)
	lits := s.analyse()
	rest := slices.DeleteFunc(lits[1:], func(l Lit) bool { return s.follows(l.Var(), 0) })
	lits = lits[:1+len(rest)]
	for _, v := range s.marked {
		s.vars[v].seen = false
	}
	s.marked = s.marked[:0]
	s.order.decay()
	if len(rest) == 0 {
		s.Add(lits[0])
		return
	}
	slices.SortFunc(rest, func(a, b Lit) int { return s.levelOf(b) - s.levelOf(a) })
	c := &clause{lits: lits, used: true}
	for i, l := range rest {
		if s.levelOf(l) != s.levelOf(lits[i]) {
			c.glue++
		}
	}
	s.backtrack(s.levelOf(rest[0]))
	s.attach(c)
	s.learnt = append(s.learnt, c)
	s.assign(lits[0], lits)
}

// analyse resolves the conflict until one literal of the last level is left, which comes first.
func (s *Solver) analyse() []Lit {
	lits := make([]Lit, 1, 16)
	pending, at := 0, len(s.trail)
	for reason := s.conflict; ; reason = s.reasonFor(s.trail[at]) {
		for _, l := range reason {
			if v := &s.vars[l.Var()]; v.seen || v.level == 0 {
				continue
			}
			s.mark(l.Var())
			s.order.bump(l.Var())
			if s.levelOf(l) == len(s.levels) {
				pending++
			} else {
				lits = append(lits, l)
			}
		}
		at--
		for !s.vars[s.trail[at].Var()].seen {
			at--
		}
		if pending--; pending == 0 {
			lits[0] = s.trail[at].Not()
			return lits
		}
	}
}

func (s *Solver) mark(v int) {
	s.vars[v].seen = true
	s.marked = append(s.marked, v)
}

// follows reports whether marked variables force this one, so that a clause can do without it.
func (s *Solver) follows(v, depth int) bool {
	const maxDepth = 6
	if s.vars[v].reason == nil || depth > maxDepth {
		return false
	}
	for _, l := range s.vars[v].reason {
		if cause := l.Var(); cause != v && !s.vars[cause].seen && s.vars[cause].level > 0 {
			if !s.follows(cause, depth+1) {
				return false
			}
			s.mark(cause)
		}
	}
	return true
}

// forget drops the learnt clauses that are neither tight nor used since the last call.
func (s *Solver) forget() {
	const tight = 3
	s.learnt = slices.DeleteFunc(s.learnt, func(c *clause) bool {
		if !c.used && c.glue > tight {
			c.lits = nil
		}
		c.used = false
		return c.lits == nil
	})
	for l, watches := range s.watches {
		s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause.lits == nil })
	}
}
