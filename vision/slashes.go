package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// readSlashes finds the cells that one diagonal splits, and what is written in their halves.
func (t *tracing) readSlashes() {
	var found []diagonal
	for c := range t.openCells {
		rising, rises := t.diagonalOf(c, (1-1i)/math.Sqrt2)
		falling, falls := t.diagonalOf(c, (1+1i)/math.Sqrt2)
		if rises && !falls {
			found = append(found, rising)
		} else if falls && !rises {
			found = append(found, falling)
		}
	}
	if len(found) < 2 { // One alone is a stroke of a pen.
		return
	}
	for _, d := range found {
		c, box := d.cell, boxOf(d.cell)
		for p := range pixelsOf(box.Inset(2)) {
			if math.Abs(d.below(p)) < d.reach {
				t.set(p, 0)
			}
		}
		slash := mark.Slash{Cell: c}
		for half, sign := range [2]float64{-1, 1} {
			glyphs := t.glyphsIn(t.withinLines(c), func(p image.Point) bool { return sign*d.below(p) > 0 })
			glyphs = slices.DeleteFunc(glyphs, func(b blob) bool { return len(b.within(box.Inset(pitch/7)).pixels) < 4 })
			if whole := merge(glyphs...); whole.span() >= speckSpan {
				slash.Halves[half] = t.lift(whole)
			}
		}
		t.board.Slashes = append(t.board.Slashes, slash)
	}
}

// diagonal is a thin line through a cell.
type diagonal struct {
	cell        puzzle.Cell
	middle, way complex128
	reach       float64 // half its width, soft edge included
}

func (d diagonal) below(p image.Point) float64 { return imag((pixelSpot(p) - d.middle) / d.way) }

// diagonalOf looks for a solid or dashed line through a cell's middle.
func (t *tracing) diagonalOf(c puzzle.Cell, way complex128) (diagonal, bool) {
	const (
		half       = pitch / 2 // further than any letter's stroke reaches, and short of the corners
		longestGap = 6         // samples
	)
	profile := func(middle complex128) (values []float64) {
		for along := -half; along <= half; along += 2 {
			values = append(values, t.at(middle+scaled(way, float64(along))))
		}
		return values
	}
	best, most := diagonal{cell: c, way: way}, 0.0
	// A glance at each half spares most cells the search.
	for _, from := range []float64{-half, half - 2*longestGap - 2} {
		darkest := 0.0
		for i := range 3 * (longestGap + 2) {
			darkest = max(darkest, t.at(spotOf(middleOf(c))+way*complex(from+float64(i/3*2), float64(i%3-1)*1.5)))
		}
		if darkest < 0.6*palestTint {
			return best, false
		}
	}
	for shift := -2.0; shift <= 2; shift += 0.5 {
		middle := spotOf(middleOf(c)) + scaled(1i*way, shift)
		values := profile(middle)
		if darkness := quantile(values, 0.1) + quantile(values, 0.6); darkness > most {
			best.middle, most = middle, darkness
		}
	}
	if most < palestTint {
		return best, false
	}
	values := profile(best.middle)
	darkness := quantile(values, 0.6)
	for i := range len(values) - longestGap {
		if slices.Max(values[i:i+longestGap+1]) < max(0.6*darkness, palestTint) {
			return best, false
		}
	}
	beside := func(by, share float64) float64 {
		return max(quantile(profile(best.middle+scaled(1i*way, by)), share), quantile(profile(best.middle-scaled(1i*way, by)), share))
	}
	for best.reach = 1; best.reach < 5 && beside(best.reach, 0.6) > 0.25*darkness; {
		best.reach += 0.5
	}
	best.reach++
	// Hatching, and the dots of a printed tint, make many lines side by side.
	for by := best.reach; by < pitch/5; by++ {
		if beside(by, 0.45) > 0.3*darkness {
			return best, false
		}
	}
	// A circled 7 makes a broken diagonal too, but has ink beside it.
	solid := quantile(values, 0.04) > 0.5*darkness
	return best, best.reach < 6 && (solid || beside(best.reach, 0.9) < 0.3*darkness)
}

// withinLines returns the part of a cell that its four lines leave free.
func (t *tracing) withinLines(c puzzle.Cell) image.Rectangle {
	var depths [4]int
	for _, side := range puzzle.Directions() {
		depths[side] = 2
		for depths[side] < 7 && quantile(t.alongSide(c, side, depths[side]), 0.25) > faintestStroke {
			depths[side]++
		}
	}
	box := boxOf(c)
	return image.Rect(box.Min.X+depths[puzzle.Left], box.Min.Y+depths[puzzle.Up], box.Max.X-depths[puzzle.Right], box.Max.Y-depths[puzzle.Down])
}
