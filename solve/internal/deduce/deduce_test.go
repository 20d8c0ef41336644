package deduce

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlens/gridlens/solve/sat"
)

func never(Rule) bool { return false }

func newSearch(goals ...sat.Lit) *Search {
	s := &Search{Reasoner: New(func(int) {}), Allowance: 1e9}
	for _, l := range goals {
		s.Goals, s.Suppositions = append(s.Goals, Goal{Lit: l}), append(s.Suppositions, l.Not())
	}
	return s
}

func TestTheCheapestGoalWinsAndARuleIsPaidForOnce(t *testing.T) {
	const a, b, c, far, near sat.Lit = 1, 2, 3, 4, 5
	s := newSearch(far, near)
	first, second, long := s.NewRule(Ordinary), s.NewRule(Ordinary), s.NewRule(Ordinary)
	s.Add(first, a)
	s.Add(second, a.Not(), far)
	s.Add(long, b)
	s.Add(long, b.Not(), c)
	s.Add(long, c.Not(), near)
	if got := s.Cheapest(); got != 1 || !slices.Equal(Rules(s.Shorten(near, never)), []Rule{long}) {
		t.Errorf("goal %d wins, by %v", got, Rules(s.Proof(near)))
	}
}

// Each random formula holds when all variables are true. The reference tries every assignment.
func TestAProofNeedsOnlyItsOwnRules(t *testing.T) {
	const vars = 7
	random, trials := rand.New(rand.NewPCG(1, 2)), 0
	for range 400 {
		s, clauses := newSearch(1, 2, 3), map[Rule][]sat.Lit{}
		for range 16 {
			lits := []sat.Lit{sat.Lit(1 + random.IntN(vars))}
			for range 1 + random.IntN(2) {
				l := sat.Lit(1 + random.IntN(vars))
				lits = append(lits, []sat.Lit{l, l.Not()}[random.IntN(2)])
			}
			rule := s.NewRule(1 + random.IntN(Ordinary))
			s.Add(rule, lits...)
			clauses[rule] = lits
		}
		best := s.Cheapest()
		if best < 0 {
			continue
		}
		goal := s.Goals[best].Lit
		proof := s.Shorten(goal, never)
		if slices.ContainsFunc(proof, func(line Inference) bool { return line.Trial != nil }) {
			trials++
		}
		for values := range 1 << vars {
			holds := func(l sat.Lit) bool { return values>>(variable(l)-1)&1 == 1 == (l > 0) }
			broken := func(r Rule) bool { return !slices.ContainsFunc(clauses[r], holds) }
			if !holds(goal) && !slices.ContainsFunc(Rules(proof), broken) {
				t.Fatalf("rules %v of %v do not force %d", Rules(proof), clauses, goal)
			}
		}
	}
	if trials < 50 {
		t.Errorf("only %d proofs had a trial", trials)
	}
}
