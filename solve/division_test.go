package solve_test

import (
	"iter"
	"math/bits"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// joinedSets lists, by their first cell, the joined sets of a small board's cells whose size passes the test.
// Bit i of a set is cell i in reading order.
func joinedSets(rows, cols int, size func(int) bool) [][]uint {
	var notFirst, notLast uint
	for i := range rows * cols {
		if i%cols > 0 {
			notFirst, notLast = notFirst|1<<i, notLast|1<<(i-1)
		}
	}
	sets := make([][]uint, rows*cols)
	for set := uint(1); set < 1<<(rows*cols); set++ {
		if !size(bits.OnesCount(set)) {
			continue
		}
		reached := set & -set
		for range bits.OnesCount(set) {
			reached |= (reached<<1&notFirst | reached>>1&notLast | reached<<cols | reached>>cols) & set
		}
		if reached == set {
			sets[bits.TrailingZeros(set)] = append(sets[bits.TrailingZeros(set)], set)
		}
	}
	return sets
}

// everyDivision returns candidates that cut a board into joined regions of the allowed sizes
// in every way. An answer that has cells gets the sizes written in them.
func everyDivision(rows, cols int, size func(int) bool) func(puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	sets := joinedSets(rows, cols, size)
	cell := func(i int) puzzle.Cell { return puzzle.Cell{Row: i / cols, Col: i % cols} }
	return func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
		return func(yield func(puzzle.Answer) bool) {
			a := p.Blank()
			var cut func(left uint, label int) bool
			cut = func(left uint, label int) bool {
				if left == 0 {
					return yield(a)
				}
				for _, set := range sets[bits.TrailingZeros(left)] {
					if set&^left != 0 {
						continue
					}
					for rest := set; rest != 0; rest &= rest - 1 {
						c := cell(bits.TrailingZeros(rest))
						if a.Regions.Set(c, label); a.Cells.Has(c) {
							a.Cells.Set(c, strconv.Itoa(bits.OnesCount(set)))
						}
					}
					if !cut(left&^set, label+1) {
						return false
					}
				}
				return true
			}
			var board uint
			for i := range rows * cols {
				board |= uint(a.Regions.At(cell(i))) << i
			}
			cut(board, 1)
		}
	}
}

func isFive(n int) bool { return n == 5 }
