package vision

import (
	"encoding/binary"
	"image"

	"github.com/gridlens/gridlens/vision/internal/cv"
)

// darkInkLevels returns a picture in grey at every scale, as a negative if its ink is light.
func darkInkLevels(picture *image.RGBA) []cv.Level {
	levels := cv.Pyramid(greyOf(picture), 40)
	if hasLightInk(levels) {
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
func hasLightInk(pyramid []cv.Level) bool {
	g := cv.Coarsest(pyramid, 500/float64(max(cv.Size(pyramid[0].Image)))).Image
	skew := 0
	for i, mean := range cv.Mean(g, 9).Pix {
		difference := int(g.Pix[i]) - int(mean)
		skew += difference * difference * difference
	}
	return skew > 0
}
