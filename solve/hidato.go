package solve

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Hidato states a Hidato puzzle.
func Hidato(p *puzzle.Hidato) Problem {
	shortcut := func(ctx context.Context, limit int) ([]puzzle.Answer, bool) { return searchHidato(ctx, p, limit) }
	return Problem{puzzle: p, shortcut: shortcut, state: func(m *model) {
		b := newHidatoBoard(p)
		givens := b.givens
		if m.switchable {
			givens = make([]int, len(b.cells))
		}
		places := b.places(givens, func(ticks int) {
			m.spend(ticks)
			m.Poll()
		})
		if places == nil {
			m.require()
			return
		}
		// at[k][i] holds when the number k+1 is in cell i.
		at, numbers := make([]map[int32]sat.Lit, len(b.cells)), make([][]sat.Lit, len(b.cells))
		for k := range at {
			at[k] = map[int32]sat.Lit{}
			var anywhere []sat.Lit
			for i := range places[k].all {
				lit := m.NewLit()
				at[k][i], anywhere, numbers[i] = lit, append(anywhere, lit), append(numbers[i], lit)
				m.showToken(b.cells[i], strconv.Itoa(k+1), lit, whenTrue)
			}
			m.betweenAs(rule{name: "once", says: "{n} needs a place", forces: "{n} has no other place", n: k + 1}, plumbing, 1, 1, anywhere)
		}
		for i, c := range b.cells {
			m.oneOf(c, numbers[i])
			if n := b.givens[i]; n > 0 {
				m.clue("number", func() { m.require(at[n-1][int32(i)]) }, c)
			}
		}
		for k := range at {
			m.under(stepRule(k+1, len(at)), func() {
				for i := range places[k].all {
					for _, next := range []int{k - 1, k + 1} {
						if next >= 0 && next < len(at) {
							var around []sat.Lit
							for _, j := range b.touching[i] {
								around = append(around, at[next][j])
							}
							m.AddIf(at[k][i], around...)
						}
					}
				}
			})
		}
	}}
}

func stepRule(n, last int) rule {
	says := fmt.Sprintf("{n} must touch %d and %d", n-1, n+1)
	switch n {
	case 1:
		says = "1 must touch 2"
	case last:
		says = fmt.Sprintf("{n} must touch %d", n-1)
	}
	return rule{name: "step", says: says, n: n}
}
