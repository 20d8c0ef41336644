package deduce

import (
	"cmp"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Inference is one line of a proof.
type Inference struct {
	Lit   sat.Lit // False for the broken clause that ends a trial
	Rule  Rule    // that owns the clause
	By    Use     // Rule if that has a weight, and otherwise the rule behind one of its premises, if any
	Trial []Inference
}

// Use is a rule, and for a theory the cells to which it was applied.
type Use struct {
	Rule  Rule
	Cells []puzzle.Cell
}

// Proof returns what a literal that holds rests on, in order and ending with itself.
func (r *Reasoner) Proof(goal sat.Lit) []Inference {
	causes, met := []cause{r.causes[variable(goal)]}, map[sat.Lit]bool{sat.False: true}
	for i := 0; i < len(causes); i++ {
		for _, l := range causes[i].lits {
			if l != causes[i].lit && !met[l] {
				met[l], causes = true, append(causes, r.causes[variable(l)])
			}
		}
	}
	slices.SortFunc(causes, func(a, b cause) int { return cmp.Compare(a.at, b.at) })
	return r.infer(causes, map[sat.Lit]credit{})
}

// credit is the use of a rule that a literal is owed to, and when that was.
type credit struct {
	Use
	at int
}

// outranks prefers a rule of full weight, and otherwise the later one.
func (r *Reasoner) outranks(a, b credit) bool {
	return cmp.Or(cmp.Compare(min(r.weights[a.Rule], Ordinary), min(r.weights[b.Rule], Ordinary)), cmp.Compare(a.at, b.at)) > 0
}

func (r *Reasoner) infer(causes []cause, credits map[sat.Lit]credit) []Inference {
	proof := make([]Inference, len(causes))
	for i, c := range causes {
		line, owed := Inference{Lit: c.lit, Rule: c.rule}, credit{Use{Rule: c.rule}, int(c.at)}
		switch {
		case c.more != nil && c.more.trial != nil:
			line.Trial = r.infer(c.more.trial, credits)
			owed.Use = line.Trial[len(line.Trial)-1].By
		case c.more != nil:
			owed.Cells = c.more.cells
		case r.weights[c.rule] == 0:
			owed = credit{}
			for _, l := range c.lits {
				if premise := credits[l.Not()]; l != c.lit && r.outranks(premise, owed) {
					owed = premise
				}
			}
		}
		line.By, credits[c.lit] = owed.Use, owed
		proof[i] = line
	}
	return proof
}

// Rules lists the different rules of a proof, in order, with those that weigh nothing.
func Rules(proof []Inference) (rules []Rule) {
	for _, line := range proof {
		for _, rule := range append(Rules(line.Trial), line.Rule) {
			if rule != 0 && !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

// Shorten returns a proof of a goal that holds, without the rules that it can spare. Those for which always reports
// true stay in force. What holds afterwards is what follows from the rules of the proof, and by its trials.
func (s *Search) Shorten(goal sat.Lit, always func(Rule) bool) []Inference {
	proof, end := s.Proof(goal), s.work+s.Allowance/4
	rules := slices.DeleteFunc(Rules(proof), always)
	slices.SortStableFunc(rules, func(a, b Rule) int { return cmp.Compare(s.weights[b], s.weights[a]) })
	for _, spared := range rules {
		if s.work < end && slices.Contains(Rules(proof), spared) && s.replay(proof, always, spared, goal) {
			proof = s.Proof(goal)
		}
	}
	s.replay(proof, always, 0, goal)
	return proof
}

// replay starts afresh with the rules and trials of a proof, but for one rule, and reports whether they reach the goal.
func (s *Search) replay(proof []Inference, always func(Rule) bool, spared Rule, goal sat.Lit) bool {
	for rule := range s.off {
		s.off[rule] = rule != 0 && !always(Rule(rule))
	}
	for _, rule := range Rules(proof) {
		s.off[rule] = rule == spared
	}
	s.restart()
	s.conclude(mostCost)
	for _, line := range proof {
		if line.Trial != nil && !s.Holds(goal) {
			s.Refutes(line.Lit.Not())
		}
	}
	return s.Holds(goal)
}

// Refutes reports whether a literal is false already, or else by a trial, which it then builds on.
func (s *Search) Refutes(l sat.Lit) bool {
	if s.try(l, mostCost) {
		s.conclude(mostCost)
	}
	return s.Holds(l.Not())
}
