package overlay

import (
	"image/color"
	"math"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

var mistakeColour = paint.RGB(0xe6143c)

// rings returns a ring around each cell, wide enough to leave what is written there legible.
func rings(cells []puzzle.Cell, ink func(color.RGBA) color.RGBA) paint.Drawing {
	const radius, width, steps = 0.5, 0.08, 32
	var shapes []puzzle.Shape
	for _, c := range cells {
		ring := puzzle.Shape{Kind: puzzle.Path, Size: width}
		for i := range steps + 1 {
			sin, cos := math.Sincos(2 * math.Pi * float64(i%steps) / steps)
			ring.Points = append(ring.Points, c.Centre().Add(radius*cos, radius*sin))
		}
		shapes = append(shapes, ring)
	}
	return paint.Pen(ink(mistakeColour)).Draw(shapes)
}
