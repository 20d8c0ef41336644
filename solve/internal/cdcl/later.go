package cdcl

import "slices"

// deferred is a reason that has not been worked out.
type deferred struct {
	explain func(Lit) []Lit
	horizon int32 // the length of the trail when it was given
}

// Later returns a Reason that is worked out only if a conflict leads back to it, as few do. Explain gets the
// conclusion and returns false literals, as for Unless. It must look at the assignment through Held.
func (s *Solver) Later(explain func(Lit) []Lit) Reason {
	if len(s.levels) == 0 {
		return Reason{}
	}
	return Reason{later: &deferred{explain, int32(len(s.trail))}} //nolint:gosec // The trail is no longer than the variables.
}

// Held reports whether a literal held when Later was called for the reason that is being worked out.
func (s *Solver) Held(l Lit) bool { return s.holds[l] && s.vars[l.Var()].at < s.horizon }

// Fixed reports whether a literal holds whatever is decided, so that a reason has it for nothing.
func (s *Solver) Fixed(l Lit) bool { return s.holds[l] && s.vars[l.Var()].level == 0 }

// Older reports whether one literal was assigned before another.
func (s *Solver) Older(a, b Lit) bool { return s.vars[a.Var()].at < s.vars[b.Var()].at }

func (s *Solver) explain(l Lit, d *deferred) []Lit {
	s.horizon = d.horizon
	return d.explain(l)
}

// reasonFor returns the reason of a literal that holds.
func (s *Solver) reasonFor(l Lit) []Lit {
	v := &s.vars[l.Var()]
	if v.later != nil {
		v.reason, v.later = slices.Clone(s.explain(l, v.later)), nil
	}
	return v.reason
}
