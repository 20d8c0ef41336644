package puzzle

import (
	"fmt"
	"slices"
)

// Variants holds the Sudoku-style rules of a puzzle. Each speaks only of the values of cells, so it
// works on any genre that says what a cell's value is: a digit, a region's size, 1 or 0 for shading.
//
// A genre keeps a Variants in its struct, and then:
//
//	parse:    p.Variants = f.valueVariants("thermo", "killer")
//	Check:    f = append(f, p.Variants.Check(values)...)
//	Clues:    p.Variants.around(rows, cols, shapes)
//	solve:    m.variants(p.Variants, rows, cols, func(c puzzle.Cell) value { ... })
//	generate: m.addThermometers(&spec, values, count), and its like
type Variants struct {
	Cages          []Cage     // killer
	XSums          Sides[int] // NoClue or Unknown where there is no sum
	Palindromes    [][]Cell
	Quadruples     []Quadruple
	Inequalities   [][]Cell // the smaller cell, then the larger
	Thermometers   [][]Cell // bulb first
	XV             bool     // set even if there is no mark, since that says something too
	X, V           [][]Cell // pairs of neighbours
	Even, Odd      []Cell
	NonConsecutive bool
	Clones         [][][]Cell // sets of cages with one shape, each cage in reading order

	Diagonal             bool // on a square board
	AntiKnight, AntiKing bool
	WhiteDots, BlackDots [][]Cell // pairs of neighbours
	AllWhite, AllBlack   bool     // neighbours without a dot could not have one of this colour
	SumArrows            [][]Cell // circle first
}

// Around returns the four cells that meet at the lattice point.
func (q Quadruple) Around() []Cell {
	return []Cell{q.At.Add(-1, -1), q.At.Add(-1, 0), q.At.Add(0, -1), q.At}
}

// Any reports whether there is a rule at all, so that a genre can skip working out its values.
func (v Variants) Any() bool {
	lists := len(v.Cages) + len(v.Palindromes) + len(v.Quadruples) + len(v.Inequalities) +
		len(v.Thermometers) + len(v.Even) + len(v.Odd) + len(v.Clones) + len(v.WhiteDots) + len(v.BlackDots) + len(v.SumArrows)
	everywhere := v.XV || v.NonConsecutive || v.Diagonal || v.AntiKnight || v.AntiKing || v.AllWhite || v.AllBlack
	return lists > 0 || everywhere || len(slices.Concat(v.XSums[:]...)) > 0
}

// Check names the rules that the values break. A cell without a value holds NoClue: it adds nothing
// to a sum, matches only another such cell, and fails any mark that asks something of its value.
// Further grids hold the second entries of split cells, which count in cages, in quadruples and as repeats.
func (v Variants) Check(values Grid[int], seconds ...Grid[int]) []Violation {
	var f faults
	within := func(cells []Cell) []int {
		held := values.Pick(cells)
		for _, second := range seconds {
			held = append(held, second.Pick(cells)...)
		}
		return slices.DeleteFunc(held, func(n int) bool { return n < 0 })
	}
	for _, cage := range v.Cages {
		f.killerCage(cage, within(cage.Cells))
	}
	for _, q := range v.Quadruples {
		f.quadruple(q, within(q.Around()))
	}
	for place, want := range v.XSums.All(values.Rows, values.Cols) {
		if sum, ok := XSum(values.Pick(place.Lane)); want >= 0 && (!ok || sum != want) {
			f.add("x-sum", fmt.Sprintf("the nearest X values do not add up to %d", want), place.Lane...)
		}
	}
	for _, line := range v.Palindromes {
		backwards := slices.Clone(line)
		slices.Reverse(backwards)
		f.alike("palindrome", "these cells of a palindrome differ", values, line[:len(line)/2], backwards)
	}
	for _, cages := range v.Clones {
		for _, cage := range cages[1:] {
			f.alike("clone", "these matching cells of two clones differ", values, cages[0], cage)
		}
	}
	f.rising("inequality", "the sign does not point at the smaller value", values, v.Inequalities)
	f.rising("thermo", "the values do not rise along the thermometer", values, v.Thermometers)
	for remainder, cells := range [][]Cell{v.Even, v.Odd} {
		for _, c := range cells {
			if n := values.At(c); n < 0 || n%2 != remainder {
				f.add("even-odd", "this cell's value must be "+[]string{"even", "odd"}[remainder], c)
			}
		}
	}
	if v.XV || v.NonConsecutive {
		f.neighbourValues(v, values)
	}
	for _, arrow := range v.SumArrows {
		if sum := sumOfValues(values.Pick(arrow[1:])); sum != values.At(arrow[0]) {
			f.add("arrow-sum", fmt.Sprintf("this arrow adds up to %d, which its circle does not hold", sum), arrow...)
		}
	}
	f.dots(v, values)
	f.distantRepeats(v, append([]Grid[int]{values}, seconds...))
	return f
}

// XSum adds up the first X values of a lane, where X is the first. It fails if the lane has no such X.
func XSum(lane []int) (sum int, ok bool) {
	if lane[0] < 0 || lane[0] > len(lane) {
		return 0, false
	}
	return sumOfValues(lane[:lane[0]]), true
}

func sumOfValues(values []int) int {
	sum := 0
	for _, n := range values {
		sum += max(n, 0)
	}
	return sum
}

func (f *faults) killerCage(cage Cage, held []int) {
	if sum := sumOfValues(held); cage.Value != nil && sum != *cage.Value {
		f.add("cage-sum", fmt.Sprintf("this cage adds up to %d, not %d", sum, *cage.Value), cage.Cells...)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(held)))) < len(held) {
		f.add("cage-repeat", "a digit repeats in this cage", cage.Cells...)
	}
}

func (f *faults) quadruple(q Quadruple, held []int) {
	for _, digit := range q.Digits {
		i := slices.Index(held, digit)
		if i < 0 {
			f.add("quadruple", fmt.Sprintf("these four cells lack a %d", digit), q.Around()...)
			return
		}
		held = slices.Delete(held, i, i+1)
	}
}

// alike requires each cell of one list to have the value of the matching cell of the other.
func (f *faults) alike(rule, message string, values Grid[int], one, other []Cell) {
	for i, c := range one {
		if values.At(c) != values.At(other[i]) {
			f.add(rule, message, c, other[i])
		}
	}
}

func (f *faults) rising(rule, message string, values Grid[int], lines [][]Cell) {
	for _, line := range lines {
		for i, c := range line[1:] {
			if before := values.At(line[i]); before < 0 || before >= values.At(c) {
				f.add(rule, message, line[i], c)
			}
		}
	}
}

// neighbourValues checks the rules that speak of every pair of neighbours.
func (f *faults) neighbourValues(v Variants, values Grid[int]) {
	marked := map[[2]Cell]int{}
	for sum, pairs := range map[int][][]Cell{10: v.X, 5: v.V} {
		for _, pair := range pairs {
			marked[[2]Cell{pair[0], pair[1]}], marked[[2]Cell{pair[1], pair[0]}] = sum, sum
		}
	}
	for _, pair := range values.NeighbourPairs() {
		a, b := values.At(pair[0]), values.At(pair[1])
		both := a >= 0 && b >= 0
		if v.NonConsecutive && both && (a == b+1 || b == a+1) {
			f.add("consecutive", "these neighbours differ by 1", pair[:]...)
		}
		switch sum := marked[pair]; {
		case sum != 0 && (!both || a+b != sum):
			f.add("xv", fmt.Sprintf("these neighbours do not add up to %d", sum), pair[:]...)
		case v.XV && sum == 0 && both && (a+b == 5 || a+b == 10):
			f.add("xv-unmarked", fmt.Sprintf("these neighbours add up to %d but have no mark", a+b), pair[:]...)
		}
	}
}

// NeighbourPairs lists every two cells that share an edge, the upper or left one first.
func (g Grid[T]) NeighbourPairs() [][2]Cell {
	var pairs [][2]Cell
	for c := range g.All() {
		for _, next := range []Cell{c.Step(Right), c.Step(Down)} {
			if g.Has(next) {
				pairs = append(pairs, [2]Cell{c, next})
			}
		}
	}
	return pairs
}

// Compare orders cells as they are read: row by row, from the left.
func (c Cell) Compare(other Cell) int {
	if c.Row != other.Row {
		return c.Row - other.Row
	}
	return c.Col - other.Col
}
