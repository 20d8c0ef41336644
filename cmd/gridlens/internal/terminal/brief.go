package terminal

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Brief gives each record one short line, and keeps the rest of the messages for numbered notes, in which each is said once.
type Brief struct {
	notes   []string
	numbers map[string]int
}

var andMore = regexp.MustCompile(`^and \d+ more$`)

// Line is a Headline with no more of the message than a short cause, or the first of the doubts that it lists.
func (b *Brief) Line(r puzzle.Record) string {
	const longestCause = 60
	clauses := strings.Split(r.Message, "; ")
	isDoubt := func(clause string) bool {
		return andMore.MatchString(clause) || slices.ContainsFunc(r.Doubts, func(d puzzle.Doubt) bool { return strings.HasPrefix(d.Message+"; ", clause+"; ") })
	}
	r.Message = ""
	if len(clauses[0]) <= longestCause || isDoubt(clauses[0]) {
		r.Message, clauses = clauses[0], clauses[1:]
	}
	line := Headline(r)
	if r.Status == puzzle.StatusUnreadable && len(r.Doubts) > 1 {
		line += fmt.Sprintf(", and %d more", len(r.Doubts)-1)
	}
	var rest []string
	for _, clause := range clauses {
		if !isDoubt(clause) && !slices.Contains(rest, clause) {
			rest = append(rest, clause)
		}
	}
	if len(rest) > 0 {
		line += fmt.Sprintf(" [%d]", b.number(Clean(strings.Join(rest, "; "))))
	}
	return line
}

func (b *Brief) number(note string) int {
	if b.numbers == nil {
		b.numbers = map[string]int{}
	}
	if b.numbers[note] == 0 {
		b.notes = append(b.notes, note)
		b.numbers[note] = len(b.notes)
	}
	return b.numbers[note]
}

// Notes returns the notes that the lines so far refer to, one a line.
func (b *Brief) Notes() string {
	var out strings.Builder
	for i, note := range b.notes {
		fmt.Fprintf(&out, "[%d] %s\n", i+1, note)
	}
	return out.String()
}
