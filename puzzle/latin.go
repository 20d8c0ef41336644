package puzzle

import (
	"fmt"
	"slices"
	"strconv"
)

// digitOf reads a token that is a number from low to high, written plainly, and is NoClue for any other.
func digitOf(token string, low, high int) int {
	if n, err := strconv.Atoi(token); err == nil && low <= n && n <= high && token == strconv.Itoa(n) {
		return n
	}
	return NoClue
}

// digits returns an answer's digits, and reports cells that hold neither one nor one of the other tokens.
func (f *faults) digits(a Answer, low, high int, others ...string) Grid[int] {
	return MapGrid(a.Cells, func(c Cell, token string) int {
		n := digitOf(token, low, high)
		if n == NoClue && !slices.Contains(others, token) {
			f.add("digit", fmt.Sprintf("this cell needs a digit from %d to %d", low, high), c)
		}
		return n
	})
}

// keepsGivens requires the digits to agree with those that are printed.
func (f *faults) keepsGivens(givens, digits Grid[int]) {
	for c, given := range givens.All() {
		if given >= 0 && digits.At(c) != given {
			f.add("given", fmt.Sprintf("this cell's given digit is %d", given), c)
		}
	}
}

// noRepeats forbids a digit twice in a group. A second grid holds the other halves of split cells.
func (f *faults) noRepeats(rule, name string, groups [][]Cell, digits ...Grid[int]) {
	seenAt := map[int]Cell{}
	for _, group := range groups {
		clear(seenAt)
		for _, layer := range digits {
			for _, c := range group {
				n := layer.At(c)
				if first, seen := seenAt[n]; seen {
					f.add(rule, fmt.Sprintf("%d repeats in this %s", n, name), first, c)
				} else if n >= 0 {
					seenAt[n] = c
				}
			}
		}
	}
}

// drawNewDigits writes an answer's digits in the cells that have no given.
func drawNewDigits(a Answer, givens Grid[int]) []Shape {
	return drawEntries(a, func(c Cell) bool { return givens.At(c) != NoClue })
}
