package cdcl

// Afresh drops every decision and preference, and keeps what has been learnt. It lets
// a search that was cut short in a barren corner start from another: call Prefer, and Solve again.
func (s *Solver) Afresh() {
	s.backtrack(0)
	s.order = newOrder(len(s.vars))
	for v := range s.vars {
		s.vars[v].phase = Var(v)
	}
}
