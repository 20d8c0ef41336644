package lattice

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// The boxes of one Sudoku may have gaps between them too, but are smaller than this.
const leastSide, leastGap = 5, 0.15 // cells

func (l Lattice) looksWhole() bool {
	return min(l.Cells.Rows, l.Cells.Cols) >= leastSide && 10*len(l.Members()) >= 9*l.Cells.Rows*l.Cells.Cols
}

// StandsApart reports whether two lattices each look like a whole board, and have a gap between them.
func (l Lattice) StandsApart(other Lattice) bool {
	return l.looksWhole() && other.looksWhole() && !slices.ContainsFunc(other.Members(), func(c puzzle.Cell) bool {
		at := l.toCells.Apply(other.toPixels.Apply(c.Centre()))
		return max(-at.X, -at.Y, at.X-float64(l.Cells.Cols), at.Y-float64(l.Cells.Rows)) < 0.5+leastGap/2
	})
}

// parted splits a lattice where two boards that stand close together have been taken for one.
func (l Lattice) parted() []Lattice {
	for axis := range 2 {
		index := func(c puzzle.Cell) int { return [2]int{c.Row, c.Col}[axis] }
		seam := l.seam(axis)
		if seam == 0 {
			continue
		}
		part := func(side int) (Lattice, bool) {
			cells := slices.DeleteFunc(l.Members(), func(c puzzle.Cell) bool { return (index(c) < seam) != (side < 0) })
			if len(cells) == 0 {
				return l, false
			}
			return New(cells, slices.DeleteFunc(slices.Clone(l.sights), func(s Sight) bool { return side*(index(s.At)-seam) <= 0 }))
		}
		first, ok := part(-1)
		if second, both := part(1); ok && both && first.StandsApart(second) {
			return append(first.parted(), second.parted()...)
		}
	}
	return []Lattice{l}
}

// seam returns the line between rows, or on axis 1 between columns, that is wider than the others by a gap. It is 0 if none is.
func (l Lattice) seam(axis int) (line int) {
	count := [2]int{l.Cells.Rows, l.Cells.Cols}[axis]
	sums, weights := make([]float64, count+1), make([]float64, count+1)
	for _, s := range l.sights {
		if i := [2]int{s.At.Row, s.At.Col}[axis]; i >= 0 && i <= count {
			at := l.toCells.Apply(s.Pixel)
			sums[i], weights[i] = sums[i]+s.Weight*[2]float64{at.Y, at.X}[axis], weights[i]+s.Weight
		}
	}
	span := func(from, to int) float64 { return sums[to]/weights[to] - sums[from]/weights[from] }
	widest := leastGap
	for i := leastSide; i <= count-leastSide; i++ {
		if gap := span(i-1, i+1) - (span(i-3, i-1)+span(i+1, i+3))/2; gap > widest {
			line, widest = i, gap
		}
	}
	return line
}
