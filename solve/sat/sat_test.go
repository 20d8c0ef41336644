package sat_test

import (
	"context"
	"errors"
	"math/bits"
	"testing"
	"time"

	"github.com/gridlens/gridlens/solve/sat"
)

func run(t *testing.T, work func(*sat.Solver)) {
	t.Helper()
	if err := sat.Run(t.Context(), work); err != nil {
		t.Fatal(err)
	}
}

// eachAssignment calls check with every assignment of the literals, as assumptions and as bits.
func eachAssignment(lits []sat.Lit, check func(assumed []sat.Lit, set uint)) {
	for set := range uint(1) << len(lits) {
		assumed := sat.Negated(lits)
		for i := range lits {
			if set>>i&1 == 1 {
				assumed[i] = lits[i]
			}
		}
		check(assumed, set)
	}
}

// forced reports whether the assumptions can hold, and only with the literal.
func forced(s *sat.Solver, assumed []sat.Lit, l sat.Lit) bool {
	return !s.Solve(append([]sat.Lit{l.Not()}, assumed...)...) && s.Solve(assumed...) && s.Value(l)
}

func TestGatesFollowTheirInputs(t *testing.T) {
	run(t, func(s *sat.Solver) {
		lits := s.NewLits(2)
		inputs := []sat.Lit{sat.False, sat.True, lits[0], lits[0].Not(), lits[1]}
		eachAssignment(lits, func(assumed []sat.Lit, set uint) {
			values := []bool{false, true, set&1 == 1, set&1 == 0, set&2 == 2}
			for i, a := range inputs {
				for j, b := range inputs {
					for name, gate := range map[string]struct {
						lit  sat.Lit
						want bool
					}{
						"or":  {s.Or(a, b), values[i] || values[j]},
						"and": {s.And(a, b), values[i] && values[j]},
						"xor": {s.Xor(a, b), values[i] != values[j]},
					} {
						if !gate.want {
							gate.lit = gate.lit.Not()
						}
						if !forced(s, assumed, gate.lit) {
							t.Errorf("%s of inputs %d and %d with %02b is not forced to %v", name, i, j, set, gate.want)
						}
					}
				}
			}
		})
	})
}

func TestIntegersFollowTheirInputs(t *testing.T) {
	const n = 5
	for limit := range n + 3 {
		run(t, func(s *sat.Solver) {
			lits := s.NewLits(n)
			count, leading := s.Count(limit, append([]sat.Lit{sat.True, sat.False}, lits...)...), s.Run(limit, lits...)
			sum := s.Sum(limit, count, leading)
			eachAssignment(lits, func(assumed []sat.Lit, set uint) {
				check := func(name string, x sat.Int, want int) {
					if !forced(s, assumed, x.AtLeast(want)) || !forced(s, assumed, x.AtMost(want)) || s.IntValue(x) != want {
						t.Errorf("the %s of %05b with limit %d is not forced to %d", name, set, limit, want)
					}
				}
				ones, run := 1+bits.OnesCount(set), bits.TrailingZeros(^set)
				check("count", count, min(ones, limit))
				check("negative count", count.Negative(), -min(ones, limit))
				check("run", leading, min(run, limit))
				check("sum", sum, min(ones+run, limit))
			})
		})
	}
}

func TestFailedAndFixed(t *testing.T) {
	run(t, func(s *sat.Solver) {
		a, b, bystander, unit := s.NewLit(), s.NewLit(), s.NewLit(), s.NewLit()
		s.Add(a.Not(), b.Not())
		s.Add(unit)
		if s.Solve(bystander, a, b) || !s.Failed(a) || !s.Failed(b) || s.Failed(bystander) {
			t.Error("a and b, and only they, should fail")
		}
		if !s.Solve(a) || !s.Fixed(unit) || s.Fixed(unit.Not()) || s.Fixed(a) {
			t.Error("the unit, and only it, should be fixed")
		}
		if s.Add(); s.Solve() {
			t.Error("the empty clause holds")
		}
	})
}

func TestDeadlineEndsASearch(t *testing.T) {
	t.Run("small", func(t *testing.T) { searchPastDeadline(t, 0) })
	t.Run("large enough to run apart", func(t *testing.T) { searchPastDeadline(t, 100_000) })
}

func searchPastDeadline(t *testing.T, spareVariables int) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	err := sat.Run(ctx, func(s *sat.Solver) {
		s.NewLits(spareVariables)
		// More pigeons than holes: false, and beyond any clause-learning solver at this size.
		const holes = 20
		var seated [][]sat.Lit
		for range holes + 1 {
			pigeon := s.NewLits(holes)
			s.Add(pigeon...)
			for _, other := range seated {
				for hole := range holes {
					s.Add(pigeon[hole].Not(), other[hole].Not())
				}
			}
			seated = append(seated, pigeon)
		}
		t.Errorf("the search ended with %v", s.Solve())
	})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
}

func TestCancellingEndsTheAddingOfClauses(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := sat.Run(ctx, func(s *sat.Solver) {
		cancel()
		for range 1_000_000 {
			s.Add(s.NewLit(), s.NewLit())
		}
		t.Error("the work ran to its end")
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
}

func TestALargeFormulaIsSolvedAgainAndAgain(t *testing.T) {
	run(t, func(s *sat.Solver) {
		x := s.NewInt(0, 100_000)
		for _, want := range []int{7, 99_999} {
			if !s.Solve(x.AtLeast(want), x.AtMost(want)) || s.IntValue(x) != want {
				t.Errorf("found no way to make it %d", want)
			}
		}
	})
}

func TestVariablesAloneCanBeTooMany(t *testing.T) {
	if err := sat.Run(t.Context(), func(s *sat.Solver) { s.NewLits(3_000_000) }); !errors.Is(err, sat.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

func TestOtherPanicsPassThrough(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "a fault" {
			t.Errorf("recovered %v, want the fault", cause)
		}
	}()
	run(t, func(*sat.Solver) { panic("a fault") })
}

// BenchmarkRun measures what every puzzle pays for a solver.
func BenchmarkRun(b *testing.B) {
	for b.Loop() {
		if err := sat.Run(b.Context(), func(s *sat.Solver) { s.Solve(s.NewLit()) }); err != nil {
			b.Fatal(err)
		}
	}
}
