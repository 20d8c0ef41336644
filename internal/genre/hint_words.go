package genre

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// mostTold is how many reasons a message goes through. Beyond that it sums them up.
const mostTold = 5

// explainStep says why a hint's marks follow.
func (p Parsed) explainStep(hint puzzle.Hint) string {
	told := worthTelling(hint)
	if hint.Level == puzzle.LevelSearch || len(told) > mostTold {
		return p.sumUp(hint, told)
	}
	return strings.TrimSuffix(strings.Join(p.argue(told, hint.Marks), " "), ".")
}

// Argument goes through a step's reasons, one a line, if its message only sums them up and there is an order to them.
func (p Parsed) Argument(hint puzzle.Hint) []string {
	if told := worthTelling(hint); hint.Level != puzzle.LevelSearch && len(told) > mostTold {
		return p.argue(told, hint.Marks)
	}
	return nil
}

// argue has a clause for each reason, with its punctuation. What is supposed starts a sentence, and what refutes it ends one.
func (p Parsed) argue(told []puzzle.Reason, marks []puzzle.Mark) (clauses []string) {
	for i, r := range told {
		last, opens := i == len(told)-1, i == 0 || told[i-1].If != r.If
		text := r.Message
		if r.Broken {
			text = "but " + text
		}
		switch {
		case opens && r.Broken:
			text = "suppose that " + p.describeMark(*r.If) + "; " + text
		case opens && r.If != nil:
			text = "suppose that " + p.describeMark(*r.If) + ": " + text
		}
		if opens && i > 0 && 'a' <= text[0] && text[0] <= 'z' {
			text = strings.ToUpper(text[:1]) + text[1:]
		}
		switch {
		case last && r.If != nil:
			text += ". So " + p.listMarks(marks)
		case last:
			text += ", so " + p.listMarks(marks)
		case p.fewEnough(r.Marks):
			text += ", so " + p.listMarks(r.Marks)
		}
		if last || told[i+1].If != r.If {
			clauses = append(clauses, text+".")
		} else {
			clauses = append(clauses, text+";")
		}
	}
	return clauses
}

// fewEnough reports whether there are marks on the way that can be listed without losing the reader.
func (p Parsed) fewEnough(marks []puzzle.Mark) bool {
	phrases, _ := p.groupMarks(marks)
	return len(phrases) > 0 && len(phrases) <= 3
}

// worthTelling leaves out what goes without saying, and joins neighbours that say the same.
func worthTelling(hint puzzle.Hint) []puzzle.Reason {
	var told []puzzle.Reason
	for i, r := range hint.Reasons {
		draws := slices.ContainsFunc(r.Marks, func(m puzzle.Mark) bool { return !m.Absent && m.Token != puzzle.Empty })
		decides := r.Broken || draws || i == len(hint.Reasons)-1 || r.If != nil && len(r.Marks) > 0
		switch n := len(told) - 1; {
		case r.Basic && !decides:
		case n >= 0 && told[n].Message == r.Message && told[n].If == r.If && !r.Broken:
			told[n].Marks = slices.Concat(told[n].Marks, r.Marks)
		default:
			told = append(told, r)
		}
	}
	return told
}

// sumUp names the last rules of a proof that is too long to tell.
func (p Parsed) sumUp(hint puzzle.Hint, told []puzzle.Reason) string {
	const most = 3
	rules := []string{hint.Rule.Message}
	for _, r := range slices.Backward(told) {
		if !r.Basic && !slices.Contains(rules, r.Message) {
			rules = append(rules, r.Message)
		}
	}
	if len(rules) > most {
		rules = append(rules[:most-1], fmt.Sprintf("and %d more", len(rules)-most+1))
	}
	how := "a search of the cases"
	if hint.Level != puzzle.LevelSearch {
		how = fmt.Sprintf("an argument in %d parts", len(told))
	}
	return fmt.Sprintf("%s shows that %s. It rests on this: %s", how, p.listMarks(hint.Marks), strings.Join(rules, "; "))
}
