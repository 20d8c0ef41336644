package parse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Sudoku parses a Sudoku puzzle. Without regions, it has the usual boxes of its size.
func Sudoku(spec puzzle.Spec) (*puzzle.Sudoku, error) {
	f := newFields(spec)
	f.square()
	p := &puzzle.Sudoku{Digits: f.cols, Regions: f.sudokuRegions(), Split: puzzle.NewGrid(f.rows, f.cols, false)}
	if f.variant("tight-fit") {
		f.use("split")
		if f.distinctCells("split", spec.Split) {
			for _, c := range spec.Split {
				p.Split.Set(c, true)
			}
		}
		p.Digits = sudokuEntries(p, p.Split.Ray(puzzle.Cell{Col: -1}, puzzle.Right))
	}
	f.sudokuGivens(p)
	f.sudokuGroups(p)
	p.Variants = f.valueVariants("killer", "x-sums", "palindrome", "quadruples", "inequality",
		"thermo", "xv", "even-odd", "non-consecutive", "clone", "diagonal", "anti-knight", "anti-king",
		"consecutive", "consecutive-pairs", "kropki", "kropki-pairs", "arrow")
	if f.err == nil && len(spec.Split) > 0 {
		f.err = splitCellClash(p)
	}
	return finish(f, p)
}

// sudokuRegions reads the regions, or makes the squarest boxes that fit, wider than tall.
func (f *fields) sudokuRegions() puzzle.Regions {
	if len(f.spec.Regions) > 0 {
		return f.regions()
	}
	height := 1
	for h := 2; h*h <= f.rows; h++ {
		if f.rows%h == 0 {
			height = h
		}
	}
	if height == 1 {
		f.fail("regions", "it is missing, and a board of %d by %d has no usual boxes", f.rows, f.cols)
	}
	return puzzle.MapGrid(f.tokens, func(c puzzle.Cell, _ string) int { return c.Row/height*height + c.Col/(f.rows/height) + 1 })
}

func (f *fields) sudokuGivens(p *puzzle.Sudoku) {
	expected, convert := givenDigit(1, p.Digits)
	p.Larger = puzzle.NewGrid(f.rows, f.cols, puzzle.NoClue)
	p.Givens = puzzle.MapGrid(f.tokens, func(c puzzle.Cell, token string) int {
		if !p.Split.At(c) || token == puzzle.Empty {
			digit, ok := convert(token)
			if !ok {
				f.failAt("grid", c, "expected %s, not %.20q", expected, token)
			}
			return digit
		}
		top, bottom, _ := strings.Cut(token, "/")
		smaller, topOK := convert(top)
		larger, bottomOK := convert(bottom)
		if !topOK || !bottomOK {
			f.failAt("grid", c, `expected the two halves of a split cell, such as "1/2" or "./2", each %s, not %.20q`, expected, token)
		}
		if larger != puzzle.NoClue && larger < smaller {
			smaller, larger = larger, smaller
		}
		p.Larger.Set(c, larger)
		return smaller
	})
}

// sudokuEntries counts the digits that some cells hold.
func sudokuEntries(p *puzzle.Sudoku, cells []puzzle.Cell) int {
	entries := len(cells)
	for _, c := range cells {
		if p.Split.At(c) {
			entries++
		}
	}
	return entries
}

// sudokuGroups reads the extra regions, and requires every group to have the right room for the digits.
func (f *fields) sudokuGroups(p *puzzle.Sudoku) {
	for _, lane := range p.Split.Lanes() {
		if n := sudokuEntries(p, lane); n != p.Digits {
			f.failAt("split", lane[0], "the row or column that starts here holds %d digits, but row 1 holds %d", n, p.Digits)
		}
	}
	for _, region := range puzzle.RegionCells(p.Regions) {
		if n := sudokuEntries(p, region); n != p.Digits && n > 0 {
			f.failAt("regions", region[0], "this region holds %d digits, but a row holds %d", n, p.Digits)
		}
	}
	if !f.variant("extra-regions") {
		return
	}
	for i, cage := range f.cages("extra_regions", f.spec.ExtraRegions) {
		if cage.Value != nil {
			f.fail(entry("extra_regions", i), "it takes no value in a Sudoku; a cage with a sum goes under cages")
		} else if n := sudokuEntries(p, cage.Cells); n > p.Digits {
			f.failAt(entry("extra_regions", i), cage.Cells[0], "it holds %d digits, but there are only %d", n, p.Digits)
		}
		p.ExtraRegions = append(p.ExtraRegions, cage.Cells)
	}
}

// splitCellClash refuses a rule that asks for the one digit of a cell that has two.
func splitCellClash(p *puzzle.Sudoku) error {
	v, split := p.Variants, p.Split.Where(func(split bool) bool { return split })
	var summed []puzzle.Cell
	for place, sum := range v.XSums.All(p.Split.Rows, p.Split.Cols) {
		if sum >= 0 {
			summed = append(summed, place.Lane...)
		}
	}
	for _, rule := range []struct {
		name  string
		on    bool
		cells []puzzle.Cell
	}{
		{"xv", v.XV, split},
		{"non-consecutive", v.NonConsecutive, split},
		{"kropki", v.AllBlack, split},
		{"consecutive", v.AllWhite, split},
		{"a dot", true, slices.Concat(slices.Concat(v.WhiteDots, v.BlackDots)...)},
		{"arrow", true, slices.Concat(v.SumArrows...)},
		{"x-sums", true, summed},
		{"palindrome", true, slices.Concat(v.Palindromes...)},
		{"inequality", true, slices.Concat(v.Inequalities...)},
		{"thermo", true, slices.Concat(v.Thermometers...)},
		{"even-odd", true, slices.Concat(v.Even, v.Odd)},
		{"clone", true, slices.Concat(slices.Concat(v.Clones...)...)},
	} {
		if i := slices.IndexFunc(rule.cells, p.Split.At); rule.on && i >= 0 {
			return fmt.Errorf("%w: %s speaks of a cell's one digit, but tight-fit gives %v two", ErrUnsupported, rule.name, rule.cells[i])
		}
	}
	return nil
}
