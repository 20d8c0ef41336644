package sat

// Observe shows each later clause to see, which must not keep the slice. The clause holds only if the literal that see returns does.
func (s *Solver) Observe(see func(clause []Lit) (condition Lit)) { s.observer = see }

// observe shows a clause, and starts it with its further condition.
func (s *Solver) observe(condition Lit, lits []Lit) {
	s.observed = s.observed[:0]
	if condition != True {
		s.observed = append(s.observed, condition.Not())
	}
	for _, l := range lits {
		if l != False {
			s.observed = append(s.observed, l)
		}
	}
	if further := s.observer(s.observed); further != True {
		s.pending = append(s.pending, further.Not().dimacs())
	}
}
