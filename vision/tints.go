package vision

import (
	"image"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// measureTints notes how grey the middle of each cell is, which tells of a pale shape whose outline is lost.
func (t *tracing) measureTints() {
	for c := range t.openCells {
		t.board.At(c).Tint = histogramOf(t.dark, boxOf(c).Inset(pitch/4)).quantile(0.15) / 255
	}
}

// readGreySquares finds the squares that are so large as to pass for a cell's shade. Paper shows all round them.
func (t *tracing) readGreySquares() {
	const inside = 12
	for c := range t.openCells {
		box := boxOf(c)
		tint := histogramOf(t.dark, box.Inset(inside)).quantile(0.3)
		if tint < palestTint || tint > darkestTint || histogramOf(t.dark, box.Inset(inside)).quantile(0.04) < 0.7*tint {
			continue
		}
		var rims []float64
		for _, side := range puzzle.Directions() {
			for depth := inside; depth >= 4; depth-- {
				if quantile(t.alongSide(c, side, depth)[inside:pitch-inside], 0.8) < 0.45*tint {
					rims = append(rims, float64(depth+1))
					break
				}
			}
		}
		// A disc as large as this would not reach the corners.
		if len(rims) < 3 || t.around(spotOf(middleOf(c)), pitch/2-inside)[1] < 0.7*tint || !t.fillsCorners(box.Inset(int(slices.Max(rims))+2), tint) {
			continue
		}
		t.board.At(c).Plate = &mark.Plate{Kind: puzzle.Square, Tone: puzzle.Grey, Size: 1 - 2*quantile(rims, 0.5)/pitch}
		for p := range pixelsOf(box.Inset(max(int(slices.Min(rims))-2, 4))) {
			t.bleach(p, tint)
		}
	}
}

func (t *tracing) fillsCorners(box image.Rectangle, tint float64) bool {
	last := box.Max.Sub(image.Pt(1, 1))
	return !slices.ContainsFunc([]image.Point{box.Min, last, {box.Min.X, last.Y}, {last.X, box.Min.Y}}, func(p image.Point) bool {
		return valueAt(t.dark, p) < 0.6*tint
	})
}

// readGreyDiscs finds the pale discs that have a clue on them, which can hide them from readPlates.
func (t *tracing) readGreyDiscs() {
	const least, darkest = pitch * 5 / 16, 110
	for c := range t.openCells {
		middle := spotOf(middleOf(c))
		ring := t.around(middle, least)
		tint := ring[ringRays/4]
		if tint < palestTint || tint > darkest || ring[1] < 0.7*tint || t.board.At(c).Plate != nil {
			continue
		}
		radius := float64(least)
		for radius < pitch/2 && t.around(middle, radius)[ringRays/2] > tint/2 {
			radius++
		}
		core := histogramOf(t.dark, boxOf(c).Inset(pitch*9/32))
		if radius > 0.45*pitch || t.around(middle, radius+2)[ringRays*2/3] > tint/2 || core.quantile(0.04) < 0.6*tint || core.quantile(0.95) < tint+60 {
			continue
		}
		t.board.At(c).Plate = &mark.Plate{Kind: puzzle.Circle, Tone: puzzle.Grey, Size: 2 * radius / pitch}
		for p := range pixelsOf(boxOf(c)) {
			if cmplx.Abs(pixelSpot(p)-middle) < radius+2 {
				t.bleach(p, tint)
			}
		}
	}
}
