package terminal

import (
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
