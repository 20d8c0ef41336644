package solve

import (
	"math/bits"
	"testing"

	"github.com/gridlens/gridlens/solve/sat"
)

// onModel runs work on an empty model.
func onModel(t *testing.T, work func(*model)) {
	t.Helper()
	if err := (Problem{state: func(*model) {}}).run(t.Context(), false, work); err != nil {
		t.Fatal(err)
	}
}

// The sizes reach every encoding that between chooses from.
func TestBetweenAllowsExactlyItsRange(t *testing.T) {
	for _, n := range []int{0, 1, 4, 6, 7, 11} {
		for low := -1; low <= n+2; low++ {
			for high := low - 1; high <= n+2; high++ {
				onModel(t, func(m *model) {
					lits, on := m.NewLits(n), m.NewLit()
					m.when(on, func() { m.between(low, high, append([]sat.Lit{sat.True, sat.False}, lits...)...) })
					for set := 0; set < 1<<n; set = nextSet(set, n) {
						assumed := sat.Negated(lits)
						for i := range lits {
							if set>>i&1 == 1 {
								assumed[i] = lits[i]
							}
						}
						count := 1 + bits.OnesCount(uint(set))
						if got := m.Solve(append(assumed, on)...); got != (low <= count && count <= high) {
							t.Fatalf("between(%d, %d) of True and %0*b: %v", low, high, n, set, got)
						}
						if !m.Solve(assumed...) {
							t.Fatalf("between(%d, %d) binds %0*b though switched off", low, high, n, set)
						}
					}
				})
			}
		}
	}
}

// nextSet visits every subset of a few things. Of many, it visits the smallest, the largest and a spread of the others.
func nextSet(set, n int) int {
	for set++; n > 7 && set%37 != 0; set++ {
		if count := bits.OnesCount(uint(set)); count <= 2 || count >= n-1 {
			break
		}
	}
	return set
}

func TestSumIsAllowsExactlyItsTotal(t *testing.T) {
	for total := range 12 {
		onModel(t, func(m *model) {
			a, b, c := m.NewInt(0, 3), m.NewInt(1, 4), m.NewInt(0, 2)
			m.sumIs(total, a, b, c, sat.Unary(1))
			for i := range 4 * 4 * 3 {
				x, y, z := i%4, 1+i/4%4, i/16
				got := m.Solve(a.AtLeast(x), a.AtMost(x), b.AtLeast(y), b.AtMost(y), c.AtLeast(z), c.AtMost(z))
				if got != (x+y+z+1 == total) {
					t.Fatalf("%d+%d+%d+1 = %d: %v", x, y, z, total, got)
				}
			}
		})
	}
}
