package paint

import (
	"image/color"
	"math"

	"github.com/gridlens/gridlens/puzzle"
)

// pictogram draws a little picture of a thing, as a silhouette that fills a square of the given side.
func pictogram(kind puzzle.Kind, centre point, side float64) []contour {
	at := func(x, y float64) point { return centre.Add(x*side, y*side) }
	switch kind {
	case puzzle.Tree:
		return []contour{
			disc(at(0, -0.25), 0.5*side), capsule(at(-0.19, -0.04), at(0.19, -0.04), 0.46*side),
			bar(at(0, 0), at(0, 0.5), 0.16*side, 0),
		}
	case puzzle.Tent:
		return []contour{polygon(at(0, -0.45), at(0.5, 0.43), at(0.14, 0.43), at(0, 0.02), at(-0.14, 0.43), at(-0.5, 0.43))}
	case puzzle.Bulb:
		return []contour{
			disc(at(0, -0.17), 0.66*side), polygon(at(-0.28, 0), at(0.28, 0), at(0.15, 0.28), at(-0.15, 0.28)),
			bar(at(0, 0.33), at(0, 0.5), 0.26*side, 0),
		}
	}
	mine := []contour{disc(centre, 0.66*side)}
	for i := range 4 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 4)
		mine = append(mine, capsule(at(-0.44*sin, -0.44*cos), at(0.44*sin, 0.44*cos), 0.1*side))
	}
	return mine
}

// Flags returns a small triangle in the top right corner of each cell.
func Flags(cells []puzzle.Cell, colour color.RGBA) Drawing {
	const inset, side = 0.04, 0.27
	if len(cells) == 0 {
		return nil
	}
	flags := figure{colour: colour}
	for _, c := range cells {
		corner := c.Corner().Add(1-inset, inset)
		flags.contours = append(flags.contours, polygon(corner.Add(-side, 0), corner, corner.Add(0, side)))
	}
	return Drawing{flags}
}
