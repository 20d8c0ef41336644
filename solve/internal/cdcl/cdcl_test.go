package cdcl

import (
	"context"
	"errors"
	"testing"
)

// holes is a theory: variable p*n+h puts pigeon p in hole h of n, and no hole takes two.
type holes struct {
	s          *Solver
	pigeons, n int
}

func (*holes) Quick(Lit) bool { return true }

func (h *holes) Thorough(l Lit) bool {
	for v := l.Var() % h.n; !l.Negative() && v < h.pigeons*h.n; v += h.n {
		if v != l.Var() && !h.s.Imply(Var(v).Not(), h.s.Unless(l.Not())) {
			return false
		}
	}
	return true
}

func pigeonholes(pigeons, n int) *Solver {
	theory := &holes{pigeons: pigeons, n: n}
	theory.s = New(pigeons*n, theory)
	for p := range pigeons {
		var somewhere []Lit
		for h := range n {
			somewhere = append(somewhere, Var(p*n+h))
		}
		theory.s.Add(somewhere...)
	}
	return theory.s
}

func TestCountsAssignments(t *testing.T) {
	// The last needs enough conflicts to restart and to forget clauses.
	for _, c := range []struct{ pigeons, holes, want int }{{1, 1, 1}, {2, 1, 0}, {2, 3, 12}, {5, 5, 120}, {6, 6, 720}, {8, 7, 0}} {
		s, count := pigeonholes(c.pigeons, c.holes), 0
		for ; ; count++ {
			found, err := s.Solve(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if !found {
				break
			}
			s.Exclude()
		}
		if count != c.want {
			t.Errorf("%d pigeons in %d holes: got %d ways, want %d", c.pigeons, c.holes, count, c.want)
		}
	}
}

func TestStopsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if found, err := pigeonholes(20, 19).Solve(ctx); found || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and the error %v", found, err)
	}
}
