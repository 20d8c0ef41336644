package sat

// Expect gives up at once, with ErrTooLarge, if about this many more literals would be too many.
// It suits an encoding that makes millions of variables before most of its clauses.
func (s *Solver) Expect(literals int) {
	if s.size+literals > maxLiterals {
		panic(abort{ErrTooLarge})
	}
}
