package vision

import (
	"encoding/binary"
	"image"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// darkInkLevels returns a picture in grey at every scale, as a negative if its ink is light.
func darkInkLevels(picture *image.RGBA, boards ...puzzle.Mesh) []cv.Level {
	levels := cv.Pyramid(greyOf(picture), 40)
	if hasLightInk(levels, boards) {
		return cv.Pyramid(inverted(levels[0].Image), 40)
	}
	return levels
}

// greyOf leans towards the darkest channel, so that yellow and light green ink stay ink.
func greyOf(picture *image.RGBA) *image.Gray {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	grey := cv.New(width, height)
	for y := range height {
		from, to := picture.Pix[y*picture.Stride:][:4*width], grey.Pix[y*width:][:width]
		for x := range to {
			pixel := binary.LittleEndian.Uint32(from[4*x : 4*x+4])
			if uint16(pixel) == uint16(pixel>>8) { // grey already, as most scans are
				to[x] = uint8(pixel)
				continue
			}
			r, g, b := pixel&255, pixel>>8&255, pixel>>16&255
			to[x] = uint8((38*r + 76*g + 14*b + 128*min(r, g, b)) >> 8)
		}
	}
	return grey
}

func inverted(g *image.Gray) *image.Gray {
	inverse := cv.New(cv.Size(g))
	for i, value := range g.Pix {
		inverse.Pix[i] = 255 - value
	}
	return inverse
}

// hasLightInk reports whether the sharp details are mostly lighter than what surrounds them, as on a dark screen.
// That must hold outside the boards too, since a Kakuro's sums are white on black.
func hasLightInk(pyramid []cv.Level, boards []puzzle.Mesh) bool {
	level := cv.Coarsest(pyramid, 500/float64(max(cv.Size(pyramid[0].Image))))
	g := level.Image
	inside := cv.New(cv.Size(g))
	for _, mesh := range boards {
		var box image.Rectangle
		for _, p := range mesh.Scaled(level.Scale).Corners() {
			box = box.Union(image.Rect(-6, -6, 6, 6).Add(image.Pt(int(p.X), int(p.Y))))
		}
		fill(inside, box, 1)
	}
	var skews [2]int // outside and inside
	for i, mean := range cv.Mean(g, 9).Pix {
		difference := int(g.Pix[i]) - int(mean)
		skews[inside.Pix[i]] += difference * difference * difference
	}
	return skews[0] >= 0 && skews[0]+skews[1] > 0
}
