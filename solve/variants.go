package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// variants states the Sudoku-style rules of a board. It calls valueAt at most once a cell, only for
// cells that a rule speaks of, and outside any clue, so valueAt may add the rules that define the value:
//
//	m.variants(p.Variants, rows, cols, func(c puzzle.Cell) value { return m.valueOf(sight(c), cave.At(c)) })
//
// A value need be no more exact than the rules in use can tell: for even-odd alone, 1 and 2 will do
// for odd and even, and for x-sums alone, one value can stand for all that exceed the largest sum.
// Further functions give the second entries of split cells, which count in cages, in quadruples and as repeats.
func (m *model) variants(v puzzle.Variants, rows, cols int, valueAt func(puzzle.Cell) value, seconds ...func(puzzle.Cell) value) {
	at := onceACell(m, valueAt)
	amount := onceACell(m, func(c puzzle.Cell) sat.Int { return m.amountOf(at(c)) })
	within := func(cells []puzzle.Cell) (values []value) {
		for _, c := range cells {
			values = append(values, at(c))
			for _, second := range seconds {
				values = append(values, second(c))
			}
		}
		return values
	}
	for _, cage := range v.Cages {
		m.clue("cage", func() { m.killerCage(within(cage.Cells), cage.Value) }, cage.Cells...)
	}
	for _, q := range v.Quadruples {
		m.clue("quadruple", func() {
			m.saying(rule{name: "quadruple", says: "the 2×2 block {at} holds {text}", text: listRuns(q.Digits)})
			m.quadruple(within(q.Around()), q.Digits)
		}, q.Around()...)
	}
	for place, sum := range v.XSums.All(rows, cols) {
		if sum >= 0 {
			m.clue("sum", func() {
				m.saying(rule{name: "x-sum", says: "as many cells as the first one says add up to the {n} {at}", n: sum}, place.Lane...)
				m.xSum(at(place.Lane[0]), place.Lane, amount, sum)
			}, place.Cell)
		}
	}
	for _, line := range v.Palindromes {
		m.clue("palindrome", func() {
			m.saying(rule{name: "palindrome", says: "the line from {cell} to {last} reads the same both ways"})
			for i, c := range line[:len(line)/2] {
				m.sameValue(at(c), at(line[len(line)-1-i]))
			}
		}, line...)
	}
	for _, cages := range v.Clones {
		m.clue("clone", func() {
			m.saying(rule{name: "clone", says: "the cage {at} matches its clone"})
			for _, cage := range cages[1:] {
				for i, c := range cage {
					m.sameValue(at(c), at(cages[0][i]))
				}
			}
		}, slices.Concat(cages...)...)
	}
	for i, lines := range [][][]puzzle.Cell{v.Inequalities, v.Thermometers} {
		for _, line := range lines {
			m.clue([]string{"sign", "thermometer"}[i], func() {
				m.saying([]rule{
					{name: "inequality", says: "{cell} is less than {last}"},
					{name: "thermo", says: "values rise along the thermometer from {cell} to {last}"},
				}[i])
				m.forbid(at(line[0]).none)
				for j, c := range line[1:] {
					m.smallerAmount(amount(line[j]), amount(c))
				}
			}, line...)
		}
	}
	for remainder, cells := range [][]puzzle.Cell{v.Even, v.Odd} {
		for _, c := range cells {
			m.clue([]string{"even mark", "odd mark"}[remainder], func() {
				m.saying(rule{name: "even-odd", says: "the value {at} is {text}", text: []string{"even", "odd"}[remainder]})
				m.forbid(at(c).none)
				for k := 1 - remainder; k < len(at(c).lits); k += 2 {
					m.forbid(at(c).is(k))
				}
			}, c)
		}
	}
	for _, arrow := range v.SumArrows {
		m.clue("arrow", func() {
			m.saying(rule{name: "arrow-sum", says: "the arrow adds up to its circle {at}"})
			m.forbid(at(arrow[0]).none)
			m.sumArrow(arrow, amount)
		}, arrow...)
	}
	board := puzzle.NewGrid(rows, cols, false)
	m.dots(v, board, at)
	m.distantRepeats(v, board, within)
	if v.XV {
		m.xv(v, board.NeighbourPairs(), at)
	}
	if v.NonConsecutive {
		for _, pair := range board.NeighbourPairs() {
			m.under(rule{name: "consecutive", says: "{cell} and {last} may not differ by 1"}, func() { m.notPartners(at(pair[0]), at(pair[1]), oneApart) }, pair[:]...)
		}
	}
}

// onceACell remembers what build returns. What build requires holds whichever clue asked first.
func onceACell[T any](m *model, build func(puzzle.Cell) T) func(puzzle.Cell) T {
	built := map[puzzle.Cell]T{}
	return func(c puzzle.Cell) T {
		if _, known := built[c]; !known {
			guard, stating := m.guard, m.book.stating()
			m.guard = sat.True
			m.book.resume(0)
			built[c] = build(c)
			m.guard = guard
			m.book.resume(stating)
		}
		return built[c]
	}
}

func (m *model) smallerAmount(a, b sat.Int) {
	for k := a.Low(); k <= a.High(); k++ {
		m.require(a.AtLeast(k).Not(), b.AtLeast(k+1))
	}
}

// sumArrow requires the cells after the first to add up to it.
func (m *model) sumArrow(cells []puzzle.Cell, amount func(puzzle.Cell) sat.Int) {
	var shaft []sat.Int
	for _, c := range cells[1:] {
		shaft = append(shaft, amount(c))
	}
	circle := amount(cells[0])
	sum := m.Sum(circle.High()+1, shaft...)
	for k := range circle.High() + 2 {
		m.same(circle.AtLeast(k), sum.AtLeast(k))
	}
}

func (m *model) quadruple(values []value, digits []int) {
	times := map[int]int{}
	for _, digit := range digits {
		times[digit]++
		m.between(times[digit], len(values), having(digit, values)...)
	}
}

// xSum requires the first X cells of a lane to add up to sum, where X is the first value.
func (m *model) xSum(first value, lane []puzzle.Cell, amount func(puzzle.Cell) sat.Int, sum int) {
	m.forbid(first.none)
	var rest sat.Int // of the cells after the first, up to the xth
	for x, lit := range first.lits {
		if x > len(lane) || x > sum {
			m.forbid(lit)
			continue
		}
		if x > 1 {
			rest = m.Sum(sum-x+1, rest, amount(lane[x-1]))
		}
		m.when(lit, func() { m.equals(rest, sum-x) })
	}
}

// xv treats the lack of a mark as a clue too, since a mark that was missed is a likely fault.
func (m *model) xv(v puzzle.Variants, pairs [][2]puzzle.Cell, at func(puzzle.Cell) value) {
	marked := map[[2]puzzle.Cell]bool{}
	for i, marks := range [][][]puzzle.Cell{v.X, v.V} {
		for _, pair := range marks {
			m.clue("XV"[i:i+1], func() {
				marked[edgeKey(pair)] = true
				m.saying(rule{name: "xv", says: "{cell} and {last} add up to {n}", n: []int{10, 5}[i]})
				m.partners(at(pair[0]), at(pair[1]), func(k int) []int { return []int{[]int{10, 5}[i] - k} })
			}, pair...)
		}
	}
	for _, pair := range pairs {
		if !marked[pair] {
			m.clue("edge without X or V", func() {
				m.saying(rule{name: "xv-unmarked", says: "with no X or V, {cell} and {last} add up to neither 10 nor 5"})
				m.notPartners(at(pair[0]), at(pair[1]), func(k int) []int { return []int{10 - k, 5 - k} })
			}, pair[:]...)
		}
	}
}
