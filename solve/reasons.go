package solve

import (
	"cmp"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/deduce"
	"github.com/gridlens/gridlens/solve/sat"
)

// application is a use of a rule within a proof.
type application struct {
	deduce.Use
	byCases  bool // it took a trial within this one rule
	supposed *puzzle.Mark
	broken   bool
	marks    []puzzle.Mark
}

// teller turns a proof into the applications of its rules.
type teller struct {
	*coach
	marks  map[sat.Lit]puzzle.Mark
	told   []application
	trials bool // some trial took more than one ordinary rule
}

// tell explains the proof of a mark.
func (c *coach) tell(proof []deduce.Inference, mark puzzle.Mark) puzzle.Hint {
	t := teller{coach: c, marks: c.marksByLit()}
	t.follow(proof, nil)
	last := proof[len(proof)-1]
	if len(t.told) == 0 { // The step repeats a clue, or another mark.
		for _, r := range deduce.Rules(proof) {
			if c.book.uses[r].says != "" {
				last.By.Rule = r
			}
		}
		t.told = []application{{Use: last.By}}
	}
	hint, weighty := puzzle.Hint{Level: puzzle.LevelRule}, []deduce.Use(nil)
	for i, a := range t.told {
		if i == len(t.told)-1 && a.supposed == nil && a.marks == nil {
			a.marks = []puzzle.Mark{mark}
		}
		reason := c.reason(a)
		if hint.Reasons = append(hint.Reasons, reason); hint.Rule == nil || sameUse(a.Use, last.By) {
			hint.Rule = &reason
		}
		if !reason.Basic && !slices.ContainsFunc(weighty, func(u deduce.Use) bool { return sameUse(u, a.Use) }) {
			weighty, hint.Look = append(weighty, a.Use), append(hint.Look, reason.Cells...)
		}
	}
	switch {
	case t.trials:
		hint.Level = puzzle.LevelWhatIf
	case len(weighty) > 1:
		hint.Level = puzzle.LevelChain
	}
	for _, r := range deduce.Rules(proof) {
		if use := c.book.uses[r]; use.weight == printed {
			hint.Look = append(hint.Look, c.cellsOfUse(use, nil)...)
		}
	}
	return c.finishHint(hint, mark)
}

// tellSearch explains a mark that a search has proved from some rules, of which the last is the nearest.
func (c *coach) tellSearch(rules []deduce.Rule, mark puzzle.Mark) puzzle.Hint {
	const shown = 4 // rules, or the whole board would be lit
	hint := puzzle.Hint{Marks: []puzzle.Mark{mark}, Level: puzzle.LevelSearch}
	for i, r := range rules {
		reason := c.reason(application{Use: deduce.Use{Rule: r}})
		if i >= len(rules)-shown {
			hint.Look = append(hint.Look, reason.Cells...)
		}
		if c.book.uses[r].weight != printed {
			hint.Rule, hint.Reasons = &reason, append(hint.Reasons, reason)
		}
	}
	if hint.Rule == nil {
		hint.Reasons = []puzzle.Reason{c.reason(application{})}
		hint.Rule = &hint.Reasons[0]
	}
	return c.finishHint(hint, mark)
}

// finishHint puts a rule that has no place of its own, such as a word's, where its mark is.
func (c *coach) finishHint(hint puzzle.Hint, mark puzzle.Mark) puzzle.Hint {
	rule := *hint.Rule
	if len(rule.Cells) == 0 {
		rule.Cells = c.cellsOf(mark)
		rule.Place = cmp.Or(rule.Place, rule.Cells[0].String())
	}
	rule.If, rule.Broken, rule.Marks = nil, false, nil
	hint.Rule, hint.Look = &rule, sortedCells(hint.Look, rule.Cells)
	return hint
}

func sortedCells(lists ...[]puzzle.Cell) []puzzle.Cell {
	return slices.Compact(slices.SortedFunc(slices.Values(slices.Concat(lists...)), puzzle.Cell.Compare))
}

func sameUse(a, b deduce.Use) bool { return a.Rule == b.Rule && slices.Equal(a.Cells, b.Cells) }

// follow notes the lines of a proof, or of a trial.
func (t *teller) follow(proof []deduce.Inference, supposed *puzzle.Mark) {
	for _, line := range proof {
		a := application{Use: line.By, supposed: supposed, broken: line.Lit == sat.False}
		if line.Trial != nil && t.followTrial(line) {
			continue
		}
		if a.byCases = line.Trial != nil; a.Rule == 0 {
			continue
		}
		if mark, known := t.marks[line.Lit]; known {
			a.marks = []puzzle.Mark{mark}
		} else if line.Rule != a.Rule && !a.broken && !a.byCases {
			continue // It only defines a literal.
		}
		t.note(a)
	}
}

// followTrial notes a trial as a what-if, and reports true, unless it only goes through the cases of one rule.
func (t *teller) followTrial(line deduce.Inference) bool {
	var uses []deduce.Use
	weighty := 0
	for _, l := range line.Trial {
		if l.By.Rule != 0 && l.By.Rule == l.Rule && !slices.ContainsFunc(uses, func(u deduce.Use) bool { return sameUse(u, l.By) }) {
			if uses = append(uses, l.By); t.book.uses[l.Rule].weight != basic {
				weighty++
			}
		}
	}
	supposed, markable := t.marks[line.Lit.Not()]
	t.trials = t.trials || weighty > 1 || len(uses) > 1 && markable
	if len(uses) > 1 && markable {
		t.follow(line.Trial[1:], &supposed)
		return true
	}
	for _, use := range uses {
		t.note(application{Use: use, byCases: true})
	}
	return false
}

// note adds an application. An earlier one of the same use goes into it, unless something came of that in between.
func (t *teller) note(a application) {
	for i, earlier := range slices.Backward(t.told) {
		if sameUse(earlier.Use, a.Use) && (earlier.supposed == a.supposed || earlier.supposed == nil) {
			if earlier.marks == nil || i == len(t.told)-1 && earlier.supposed == a.supposed {
				a.marks, a.byCases = append(earlier.marks, a.marks...), a.byCases || earlier.byCases && a.supposed == nil
				t.told = slices.Delete(t.told, i, i+1)
			}
			break
		}
	}
	t.told = append(t.told, a)
}

// marksByLit returns what the literal of each fact says, and its negation.
func (c *coach) marksByLit() map[sat.Lit]puzzle.Mark {
	marks := map[sat.Lit]puzzle.Mark{}
	for _, f := range c.book.empties {
		marks[f.lit] = puzzle.Mark{Cell: f.cell, Token: puzzle.Empty}
	}
	for _, absent := range []bool{true, false} { // One colour's absence is the other's presence, which is the better word.
		for _, s := range c.spots {
			for _, f := range c.factsAt[s] {
				mark, lit := markAt(c.solution, s), f.lit
				if mark.Token, mark.Absent = f.token, absent; absent {
					lit = lit.Not()
				}
				if absent && s.layer == tokenLayer && len(c.factsAt[s]) == 1 {
					mark.Token, mark.Absent = puzzle.Empty, false
				}
				marks[lit] = mark
			}
		}
	}
	delete(marks, sat.False)
	delete(marks, sat.True)
	return marks
}

// cellsOf returns the cells of the board in or beside which a mark stands.
func (c *coach) cellsOf(mark puzzle.Mark) []puzzle.Cell {
	cells := []puzzle.Cell{mark.Cell}
	switch {
	case mark.To != nil:
		cells = append(cells, *mark.To)
	case mark.Border != nil:
		cells = append(cells, mark.Cell.Step(*mark.Border))
	case mark.Line != nil && c.onEdges:
		far := cellsAround(mark.Cell.Step(*mark.Line))
		cells = slices.DeleteFunc(cellsAround(mark.Cell), func(cell puzzle.Cell) bool { return !slices.Contains(far, cell) })
	case mark.Line != nil:
		cells = append(cells, mark.Cell.Step(*mark.Line))
	}
	return c.onBoard(cells)
}
