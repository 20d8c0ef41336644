package parse

import (
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// valueVariants reads those of the Sudoku-style variants that the genre allows and the puzzle names.
func (f *fields) valueVariants(allowed ...string) puzzle.Variants {
	var v puzzle.Variants
	has := func(name string) bool { return slices.Contains(allowed, name) && f.variant(name) }
	if has("killer") {
		v.Cages = f.cages("cages", f.spec.Cages)
	}
	if has("x-sums") {
		v.XSums = f.sideNumbers(1, maxNumber)
	}
	if has("palindrome") {
		v.Palindromes = f.cellLines("palindromes", f.spec.Palindromes)
	}
	if has("thermo") {
		v.Thermometers = f.cellLines("thermometers", f.spec.Thermometers)
	}
	if has("quadruples") {
		v.Quadruples = f.quadruples()
	}
	if has("inequality") {
		v.Inequalities = f.neighbourPairs("inequalities", f.spec.Inequalities)
	}
	if v.XV = has("xv"); v.XV {
		v.X, v.V = f.neighbourPairs("x", f.spec.X), f.neighbourPairs("v", f.spec.V)
		f.onePerEdge("v", slices.Concat(v.X, v.V))
	}
	if has("even-odd") {
		f.use("even", "odd")
		v.Even, v.Odd = f.spec.Even, f.spec.Odd
		f.distinctCells("even", v.Even)
		f.distinctCells("odd", slices.Concat(v.Even, v.Odd))
	}
	if has("clone") {
		v.Clones = f.clones()
	}
	if has("arrow") {
		v.SumArrows = f.cellLines("sum_arrows", f.spec.SumArrows)
	}
	v.NonConsecutive, v.Diagonal = has("non-consecutive"), has("diagonal")
	v.AntiKnight, v.AntiKing = has("anti-knight"), has("anti-king")
	consecutive, someWhite, kropki, someOfBoth := has("consecutive"), has("consecutive-pairs"), has("kropki"), has("kropki-pairs")
	v.AllWhite, v.AllBlack = consecutive || kropki, kropki
	if v.AllWhite || someWhite || someOfBoth {
		v.WhiteDots = f.neighbourPairs("white_dots", f.spec.WhiteDots)
	}
	if kropki || someOfBoth {
		v.BlackDots = f.neighbourPairs("black_dots", f.spec.BlackDots)
		f.onePerEdge("black_dots", slices.Concat(v.WhiteDots, v.BlackDots))
	}
	return v
}

// entry names one item of a list for people, who count from 1.
func entry(field string, i int) string { return fmt.Sprintf("%s, entry %d", field, i+1) }

// distinctCells requires cells to be on the board, and listed once each.
func (f *fields) distinctCells(field string, cells []puzzle.Cell) bool {
	seen := map[puzzle.Cell]bool{}
	for _, c := range cells {
		if seen[c] {
			f.failAt(field, c, "this cell is listed twice")
			return false
		}
		seen[c] = true
	}
	return f.onBoard(field, cells...)
}

// cages reads dotted cages. They may overlap, and need not be in one piece.
func (f *fields) cages(field string, cages []puzzle.Cage) []puzzle.Cage {
	f.use(field)
	for i, cage := range cages {
		if len(cage.Cells) == 0 {
			f.fail(entry(field, i), "it has no cells")
		} else if f.distinctCells(entry(field, i), cage.Cells) && cage.Value != nil && (*cage.Value < 0 || *cage.Value > maxNumber) {
			f.failAt(entry(field, i), cage.Cells[0], "expected a value from 0 to %d, not %d", maxNumber, *cage.Value)
		}
	}
	return cages
}

// cellLines reads lines that step from cell to cell, diagonally too.
func (f *fields) cellLines(field string, lines [][]puzzle.Cell) [][]puzzle.Cell {
	f.use(field)
	for i, line := range lines {
		if len(line) < 2 {
			f.fail(entry(field, i), "a line needs at least 2 cells, not %d", len(line))
		} else if f.distinctCells(entry(field, i), line) {
			for j, c := range line[1:] {
				if !slices.Contains(f.tokens.Touching(c), line[j]) {
					f.failAt(entry(field, i), c, "this cell does not touch the one before it")
				}
			}
		}
	}
	return lines
}

// neighbourPairs reads marks on the edge between two cells.
func (f *fields) neighbourPairs(field string, pairs [][]puzzle.Cell) [][]puzzle.Cell {
	f.use(field)
	for i, pair := range pairs {
		if len(pair) != 2 {
			f.fail(entry(field, i), "expected 2 cells, not %d", len(pair))
			return nil
		}
		if f.onBoard(entry(field, i), pair...) && !slices.Contains(f.tokens.Neighbours(pair[0]), pair[1]) {
			f.failAt(entry(field, i), pair[0], "this cell shares no edge with %v", pair[1])
		}
	}
	f.onePerEdge(field, pairs)
	return pairs
}

func (f *fields) onePerEdge(field string, pairs [][]puzzle.Cell) {
	seen := map[[2]puzzle.Cell]bool{}
	for _, pair := range pairs {
		edge := [2]puzzle.Cell(slices.SortedFunc(slices.Values(pair), puzzle.Cell.Compare))
		if seen[edge] {
			f.failAt(field, pair[0], "the edge to %v has two marks", pair[1])
		}
		seen[edge] = true
	}
}

func (f *fields) quadruples() []puzzle.Quadruple {
	f.use("quadruples")
	for i, q := range f.spec.Quadruples {
		field := entry("quadruples", i)
		switch {
		case q.At.Row < 1 || q.At.Col < 1 || !f.tokens.Has(q.At):
			f.fail(field, "[%d, %d] is not a lattice point between four cells", q.At.Row, q.At.Col)
		case len(q.Digits) < 1 || len(q.Digits) > 4:
			f.failAt(field, q.At, "expected 1 to 4 digits, not %d", len(q.Digits))
		case slices.Min(q.Digits) < 1 || slices.Max(q.Digits) > maxNumber:
			f.failAt(field, q.At, "expected digits from 1 to %d, not %v", maxNumber, q.Digits)
		default:
			f.onBoard(field, q.Around()...)
		}
	}
	return f.spec.Quadruples
}

// clones sorts the cages into sets with the same shape, the same way up.
func (f *fields) clones() [][][]puzzle.Cell {
	f.use("clones")
	var sets [][][]puzzle.Cell
	setOf := map[string]int{}
	for i, cage := range f.spec.Clones {
		if len(cage) == 0 {
			f.fail(entry("clones", i), "it has no cells")
			return nil
		}
		f.distinctCells(entry("clones", i), cage)
		cage = slices.SortedFunc(slices.Values(cage), puzzle.Cell.Compare)
		var shape []byte
		for _, c := range cage {
			shape = fmt.Appendln(shape, c.Row-cage[0].Row, c.Col-cage[0].Col)
		}
		n, known := setOf[string(shape)]
		if !known {
			n, setOf[string(shape)] = len(sets), len(sets)
			sets = append(sets, nil)
		}
		sets[n] = append(sets[n], cage)
	}
	for _, set := range sets {
		if len(set) < 2 {
			f.failAt("clones", set[0][0], "no other cage has this cage's shape, the same way up")
		}
	}
	return sets
}
