package lattice

import (
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

// scattered returns the islands of a board of 7 by 7, with its corners among them and no two side by side.
func scattered(random *rand.Rand, place func(complex128) complex128) (cells []puzzle.Cell, islands []island) {
	for c := range puzzle.NewGrid(7, 7, true).All() {
		if (c.Row+c.Col)%2 == 0 && (c.Row%6 == 0 || c.Row == c.Col || random.IntN(4) > 0) {
			slip := complex(random.NormFloat64(), random.NormFloat64()) * 0.03
			cells, islands = append(cells, c), append(islands, island{place(vector(c.Corner()) + slip), 17, 1})
		}
	}
	return cells, islands
}

func sorted(cells []puzzle.Cell) []puzzle.Cell {
	return slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare)
}

func TestIslandsFallIntoRowsAndColumnsOnATiltedPage(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		turn, taper := cmplx.Rect(40, 0.6*random.Float64()-0.3), 0.06*random.Float64()-0.03
		want, islands := scattered(random, func(p complex128) complex128 { return 300 + 300i + turn*(p-3-3i)/complex(1+taper*(imag(p)-3), 0) })
		if found := archipelagos(islands); len(found) != 1 || !slices.Equal(sorted(found[0].Islands), want) {
			t.Errorf("seed %d: found %d boards, or other cells than the %d placed", seed, len(found), len(want))
		}
	}
}

func TestTwoBoardsOfIslandsSideBySideAreParted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	first, left := scattered(random, func(p complex128) complex128 { return 40 * p })
	second, right := scattered(random, func(p complex128) complex128 { return 40 * (p + 8.5) })
	found := archipelagos(append(left, right...))
	if len(found) != 2 || !slices.Equal(sorted(found[0].Islands), first) || !slices.Equal(sorted(found[1].Islands), second) {
		t.Errorf("found %d boards, or other cells", len(found))
	}
}
