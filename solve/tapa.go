package solve

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Tapa states a Tapa puzzle.
func Tapa(p *puzzle.Tapa) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		shaded := m.newShading(p.Runs.Rows, p.Runs.Cols)
		rings := tapaRings()
		for c, runs := range p.Runs.All() {
			if runs == nil {
				continue
			}
			var ring [8]sat.Lit
			for _, d := range puzzle.Directions() {
				ring[2*d], ring[2*d+1] = shaded.At(c.Step(d)), shaded.At(c.Step(d).Step(d.Turn(1)))
			}
			m.clue("clue", func() {
				m.forbid(shaded.At(c))
				m.saying(rule{name: "runs", says: "the shaded runs around the clue {at} must be {text}", text: listRuns(runs)})
				m.allowOnly(ring, func(pattern uint8) bool { return tapaFits(runs, rings[pattern]) })
			}, c)
		}
		m.noFullSquare(shaded, "shaded")
		m.allJoined(shaded, "shaded cells")
		m.shadingVariants(p.Variants, shaded)
		if p.Optimize {
			m.maximize(m.countCells(shaded))
		}
	}}
}

// tapaRings lists the lengths of the runs in each pattern of a ring of eight.
var tapaRings = sync.OnceValue(func() [][]int {
	rings := make([][]int, 256)
	rings[0] = []int{0}
	for pattern := 1; pattern < len(rings); pattern++ {
		// Turned so that no run wraps around.
		rest := bits.RotateLeft8(uint8(pattern), -bits.TrailingZeros8(^uint8(pattern)))
		for rest != 0 {
			rest >>= bits.TrailingZeros8(rest)
			run := bits.TrailingZeros8(^rest)
			rings[pattern] = append(rings[pattern], run)
			rest >>= run
		}
	}
	return rings
})

func tapaFits(clue, runs []int) bool {
	if len(clue) != len(runs) {
		return false
	}
	var spare [9]int
	for _, run := range runs {
		spare[run]++
	}
	return !slices.ContainsFunc(clue, func(want int) bool {
		if want == puzzle.Unknown {
			return false
		}
		spare[want]--
		return spare[want] < 0
	})
}

// allowOnly limits eight literals to some patterns, in which bit i is set if literal i holds.
// Each clause is cut down until it has no literal to spare, so few are needed and they act early.
func (m *model) allowOnly(lits [8]sat.Lit, allowed func(pattern uint8) bool) {
	var good, bad []uint8
	var never uint8
	for i, l := range lits {
		if l == sat.False {
			never |= 1 << i
		}
	}
	for i := range 256 {
		switch pattern := uint8(i); {
		case pattern&never != 0:
		case allowed(pattern):
			good = append(good, pattern)
		default:
			bad = append(bad, pattern)
		}
	}
	for len(bad) > 0 {
		pattern, kept := bad[0], ^never
		matches := func(other uint8) bool { return (other^pattern)&kept == 0 }
		var clause []sat.Lit
		for i, l := range lits {
			if kept &^= 1 << i; slices.ContainsFunc(good, matches) {
				kept |= 1 << i
				if pattern>>i&1 == 1 {
					l = l.Not()
				}
				clause = append(clause, l)
			}
		}
		m.require(clause...)
		bad = slices.DeleteFunc(bad, matches)
	}
}
