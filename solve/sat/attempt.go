package sat

/*
#include <ccadical.h>

static void limit_conflicts(CCaDiCaL *s, int n) { ccadical_limit(s, "conflicts", n); }
*/
import "C"

// Attempt is Solve that gives up, undecided, after so many conflicts.
func (s *Solver) Attempt(conflicts int, assumptions ...Lit) (satisfiable, decided bool) {
	defer func() {
		// Solve takes any early stop for the end of the context, which leaves no cause if that is alive.
		if cause := recover(); cause != nil && cause != (abort{}) {
			panic(cause)
		}
	}()
	C.limit_conflicts(s.engine, C.int(conflicts))
	return s.Solve(assumptions...), true
}
