package terminal

import (
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestBoard(t *testing.T) {
	for _, c := range []struct {
		spec     puzzle.Spec
		solution *puzzle.Solution
		want     string
	}{
		{puzzle.Spec{Grid: []string{"3 ."}}, &puzzle.Solution{Lines: []string{"┌─┐", "└─┘"}}, `
 ┏━━━━━━━┓
 ┃ 3   · ┃
 ┗━━━━━━━┛
`},
		{puzzle.Spec{Grid: []string{"2 ~", "_ ."}}, &puzzle.Solution{Lines: []string{"─┐", ".└"}}, `
 ━━2━━━┓
       ┃
       ┗━━
`},
		{puzzle.Spec{Grid: []string{". .", ". ."}, Regions: []string{"a b", "a a"}}, &puzzle.Solution{Grid: []string{"* .", ". 12"}}, `
 ┌───┬───┐
 │ * │ · │
 │   └───┤
 │ ·  12 │
 └───────┘
`},
		{puzzle.Spec{Grid: []string{". @", ". ."}, Top: "1 .", Right: ". 0"}, &puzzle.Solution{Grid: []string{"# #", ". ."}}, `
  1
  ██ █@
  ·  ·  0
`},
		{puzzle.Spec{Grid: []string{". . .", ". . .", ". . ."}, Top: "1,1 0 3", Left: "1,1 1 1,1"}, &puzzle.Solution{Grid: []string{"# . #", ". . #", "# . #"}}, `
     1
     1 0 3
 1,1 █ · █
   1 · · █
 1,1 █ · █
`},
		{puzzle.Spec{Grid: []string{"1 .", ". \x1b"}}, nil, "\n  1 ·\n  · \ufffd\n"},
	} {
		if got := "\n" + Board(c.spec, c.solution); got != c.want {
			t.Errorf("got%swant%s", got, c.want)
		}
	}
}

func TestHeadlineHoldsNoControlCharacters(t *testing.T) {
	record := puzzle.Record{
		Source: "a\n.pdf", Page: 2, Title: "\x1b[2J", Status: puzzle.StatusNone, Message: "why",
		Puzzle: &puzzle.Spec{Genre: "snake", Variants: []string{"clone"}, Optimize: true, Grid: []string{". . .", ". . ."}},
	}
	if got, want := Headline(record), "a\ufffd.pdf, page 2, \ufffd[2J: snake + clone optimizer 2×3: none: why"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBrief(t *testing.T) {
	const advice = "if this board is something else, name it with --genre"
	long := strings.Repeat("long ", 15) + "cause"
	doubts := []puzzle.Doubt{{Message: "could not read a word; pass --words"}, {Message: "the mark could be 1 or 7"}}
	var brief Brief
	for _, c := range []struct {
		status        puzzle.Status
		message, want string
		doubts        []puzzle.Doubt
	}{
		{puzzle.StatusUnsupported, "Binario is not known; " + advice, "unsupported: Binario is not known [1]", nil},
		{puzzle.StatusUnsupported, "Kakuro is not known; " + advice, "unsupported: Kakuro is not known [1]", nil},
		{puzzle.StatusUnsupported, long, "unsupported [2]", nil},
		{puzzle.StatusAnswered, "it has an answer", "answered: it has an answer", nil},
		{puzzle.StatusUnreadable, doubts[0].Message + "; " + doubts[1].Message, "unreadable: could not read a word, and 1 more [3]", doubts},
	} {
		if got := brief.Line(puzzle.Record{Source: "a", Status: c.status, Message: c.message, Doubts: c.doubts}); got != "a: "+c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if got, want := brief.Notes(), "[1] "+advice+"\n[2] "+long+"\n[3] pass --words\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
