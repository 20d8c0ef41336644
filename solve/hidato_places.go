package solve

import (
	"math/bits"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// hidatoBoard is a Hidato with its cells numbered in reading order.
type hidatoBoard struct {
	cells    []puzzle.Cell
	touching [][]int32
	givens   []int // 0 or less for none
}

func newHidatoBoard(p *puzzle.Hidato) hidatoBoard {
	b := hidatoBoard{cells: p.Board.Where(func(on int) bool { return on != 0 })}
	index := puzzle.NewGrid(p.Board.Rows, p.Board.Cols, int32(-1))
	for i, c := range b.cells {
		index.Set(c, int32(i))
	}
	b.givens, b.touching = p.Givens.Pick(b.cells), make([][]int32, len(b.cells))
	for i, c := range b.cells {
		b.touching[i] = make([]int32, 0, 8)
		for _, n := range index.Touching(c) {
			if j := index.At(n); j >= 0 {
				b.touching[i] = append(b.touching[i], j)
			}
		}
	}
	return b
}

// placeSet has one bit for each cell.
type placeSet []uint64

func (s placeSet) add(i int32) { s[i/64] |= 1 << (i % 64) }

func (s placeSet) all(yield func(int32) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(64*w + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// places returns, for each number from 1, the cells that a walk from the givens before and after it can reach.
// It returns nil if a number is given twice, or has no place.
func (b hidatoBoard) places(givens []int, spend func(ticks int)) []placeSet {
	words := (len(b.cells) + 63) / 64
	free, places := make(placeSet, words), make([]placeSet, len(b.cells))
	for i, n := range givens {
		switch {
		case n <= 0:
			free.add(int32(i))
		case places[n-1] != nil:
			return nil
		default:
			places[n-1] = make(placeSet, words)
			places[n-1].add(int32(i))
		}
	}
	for k := range places {
		if places[k] == nil {
			places[k] = slices.Clone(free)
		}
	}
	last, near := make(placeSet, words), make(placeSet, words)
	follow := func(from, to placeSet) {
		const stepPrice = 20 // in ticks of effort
		steps := 1
		if !slices.Equal(from, last) { // Far from any given, one number has the same places as the next.
			copy(last, from)
			clear(near)
			for i := range from.all {
				for _, j := range b.touching[i] {
					near.add(j)
				}
				steps++
			}
		}
		for w := range to {
			to[w] &= near[w]
		}
		spend(stepPrice * steps)
	}
	for k := 1; k < len(places); k++ {
		follow(places[k-1], places[k])
	}
	for k := len(places) - 1; k > 0; k-- {
		follow(places[k], places[k-1])
	}
	if slices.Max(places[0]) == 0 {
		return nil
	}
	return places
}
