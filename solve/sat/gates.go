package sat

// Negated returns the negation of each literal.
func Negated(lits []Lit) []Lit {
	negated := make([]Lit, len(lits))
	for i, l := range lits {
		negated[i] = l.Not()
	}
	return negated
}

// Or returns a literal that holds exactly when one of the literals does.
func (s *Solver) Or(lits ...Lit) Lit {
	open := make([]Lit, 0, 8)
	for _, l := range lits {
		if l == True {
			return True
		}
		if l != False {
			open = append(open, l)
		}
	}
	switch len(open) {
	case 0:
		return False
	case 1:
		return open[0]
	}
	gate := s.NewLit()
	for _, l := range open {
		s.AddIf(l, gate)
	}
	s.AddIf(gate, open...)
	return gate
}

// And returns a literal that holds exactly when all of the literals do.
func (s *Solver) And(lits ...Lit) Lit { return s.Or(Negated(lits)...).Not() }

// Xor returns a literal that holds exactly when the two differ.
func (s *Solver) Xor(a, b Lit) Lit {
	switch {
	case a == False:
		return b
	case a == True:
		return b.Not()
	case b == False, b == True:
		return s.Xor(b, a)
	}
	gate := s.NewLit()
	s.AddIf(gate, a, b)
	s.AddIf(gate, a.Not(), b.Not())
	s.Add(gate, a.Not(), b)
	s.Add(gate, a, b.Not())
	return gate
}
