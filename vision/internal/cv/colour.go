package cv

import (
	"image"
	"image/color"
	"image/draw"
	"runtime"

	"gocv.io/x/gocv"
)

// wrapColour shares a picture's memory, or copies it if its rows are not packed.
func wrapColour(picture *image.RGBA) gocv.Mat {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	if picture.Stride == 4*width {
		return wrap(width, height, gocv.MatTypeCV8UC4, picture.Pix[:4*width*height])
	}
	packed := image.NewRGBA(picture.Rect)
	draw.Draw(packed, packed.Rect, picture, picture.Rect.Min, draw.Src)
	shared := wrap(width, height, gocv.MatTypeCV8UC4, packed.Pix)
	defer shared.Close()
	defer runtime.KeepAlive(packed)
	return shared.Clone()
}

// ScaleColour resizes a picture that is not empty, averaging when it shrinks.
func ScaleColour(picture *image.RGBA, width, height int) *image.RGBA {
	method := gocv.InterpolationArea
	if width > picture.Rect.Dx() {
		method = gocv.InterpolationLinear
	}
	out := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	src, dst := wrapColour(picture), wrapColour(out)
	defer src.Close()
	defer dst.Close()
	gocv.Resize(src, &dst, out.Rect.Max, 0, 0, method)
	runtime.KeepAlive(picture)
	return out
}

// HalveColour averages each 2 by 2 square, dropping an odd last row or column so that positions halve exactly.
func HalveColour(picture *image.RGBA) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: picture.Rect.Size().Div(2)})
	if out.Rect.Empty() {
		return picture
	}
	src, dst := wrapColour(picture), wrapColour(out)
	defer src.Close()
	defer dst.Close()
	even := src.Region(image.Rectangle{Max: out.Rect.Max.Mul(2)})
	defer even.Close()
	gocv.Resize(even, &dst, out.Rect.Max, 0, 0, gocv.InterpolationArea)
	runtime.KeepAlive(picture)
	return out
}

// RemapColour builds a picture from the position in the source of each of its pixels, with pixel centres at whole numbers.
// Beyond the source it is transparent.
func RemapColour(picture *image.RGBA, width int, xs, ys []float32) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, width, len(xs)/width))
	if picture.Rect.Empty() || max(width, out.Rect.Dy(), picture.Rect.Dx(), picture.Rect.Dy()) > longestRemap {
		return out
	}
	src, dst, mapX, mapY := wrapColour(picture), wrapColour(out), wrapFloats(width, out.Rect.Dy(), xs), wrapFloats(width, out.Rect.Dy(), ys)
	defer src.Close()
	defer dst.Close()
	defer mapX.Close()
	defer mapY.Close()
	gocv.Remap(src, &dst, &mapX, &mapY, gocv.InterpolationLinear, gocv.BorderConstant, color.RGBA{})
	runtime.KeepAlive(picture)
	runtime.KeepAlive(xs)
	runtime.KeepAlive(ys)
	return out
}

// Luma returns the brightness of a picture that is not empty.
func Luma(picture *image.RGBA) *image.Gray {
	out := New(picture.Rect.Dx(), picture.Rect.Dy())
	src, dst := wrapColour(picture), wrap(out.Rect.Dx(), out.Rect.Dy(), gocv.MatTypeCV8U, out.Pix)
	defer src.Close()
	defer dst.Close()
	gocv.CvtColor(src, &dst, gocv.ColorRGBAToGray)
	runtime.KeepAlive(picture)
	return out
}

// Photo is a colour picture with its halvings, which are made when first wanted.
type Photo struct{ levels []*image.RGBA }

// NewPhoto wraps a picture.
func NewPhoto(picture *image.RGBA) *Photo { return &Photo{[]*image.RGBA{picture}} }

// Size is that of the original.
func (p *Photo) Size() image.Point { return p.levels[0].Rect.Size() }

// Level returns the smallest halving that still has the wanted scale, and its own scale.
func (p *Photo) Level(wanted float64) (*image.RGBA, float64) {
	i, scale := 0, 1.0
	for ; scale/2 >= wanted && min(p.levels[i].Rect.Dx(), p.levels[i].Rect.Dy()) >= 2; i, scale = i+1, scale/2 {
		if i+1 == len(p.levels) {
			p.levels = append(p.levels, HalveColour(p.levels[i]))
		}
	}
	return p.levels[i], scale
}
