package solve

import (
	"context"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Fillomino states a Fillomino puzzle.
func Fillomino(p *puzzle.Fillomino) Problem {
	problem := Problem{puzzle: p, state: func(m *model) {
		// Larger clues are rare, and not worth a variable in every cell for each size up to theirs.
		const usualClue = 20
		rows, cols := p.Numbers.Rows, p.Numbers.Cols
		exact := slices.Max(append(slices.Concat(p.Variants.XSums[:]...), min(largestNumber(p.Numbers), usualClue)))
		r := m.newSizedRegions(rows, cols, min(exact, rows*cols)+1)
		for c, n := range p.Numbers.All() {
			if n > 0 {
				m.clue("number", func() { r.sizeIs(c, n) }, c)
			}
		}
		m.variants(p.Variants, rows, cols, r.values.At)
		m.finish = writeRegionSizes
		if p.Optimize {
			m.maximize(r.countRectangles())
		}
	}}
	if !p.Optimize && !p.Variants.Any() {
		problem.shortcut = func(ctx context.Context, limit int) ([]puzzle.Answer, bool) { return searchFillomino(ctx, p, limit) }
	}
	return problem
}

// largestNumber returns the largest clue, and at least 1.
func largestNumber(clues puzzle.Grid[int]) int {
	largest := 1
	for _, n := range clues.All() {
		largest = max(largest, n)
	}
	return largest
}

func writeRegionSizes(a *puzzle.Answer) {
	for _, cells := range puzzle.RegionCells(a.Regions) {
		for _, c := range cells {
			a.Cells.Set(c, strconv.Itoa(len(cells)))
		}
	}
}

// countRectangles counts the cells that are the top left corner of a rectangular region.
func (r *sizedRegions) countRectangles() sat.Int {
	corners := puzzle.MapGrid(r.values, func(c puzzle.Cell, here value) sat.Int {
		var rectangles []sat.Lit
		for height := 1; c.Row+height <= r.Rows; height++ {
			for width := 1; c.Col+width <= r.Cols; width++ {
				parts := []sat.Lit{here.is(min(height*width, r.large))}
				for i := range height * width {
					row, col := i/width, i%width
					for d, inner := range [4]bool{row > 0, col < width-1, row < height-1, col > 0} {
						if side := r.At(c.Add(row, col))[d]; inner {
							parts = append(parts, side)
						} else {
							parts = append(parts, side.Not())
						}
					}
				}
				rectangles = append(rectangles, r.m.And(parts...))
			}
		}
		return sat.Unary(0, r.m.Or(rectangles...))
	})
	return r.m.sumByHalves(corners, puzzle.Cell{}, r.Rows, r.Cols)
}

// sumByHalves adds up a block of terms so that each partial sum is about a compact part of the board.
func (m *model) sumByHalves(terms puzzle.Grid[sat.Int], corner puzzle.Cell, rows, cols int) sat.Int {
	switch {
	case rows*cols == 1:
		return terms.At(corner)
	case rows >= cols:
		return m.Sum(rows*cols, m.sumByHalves(terms, corner, rows/2, cols), m.sumByHalves(terms, corner.Add(rows/2, 0), rows-rows/2, cols))
	}
	return m.Sum(rows*cols, m.sumByHalves(terms, corner, rows, cols/2), m.sumByHalves(terms, corner.Add(0, cols/2), rows, cols-cols/2))
}
