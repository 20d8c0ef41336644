// Package cv is the one door to OpenCV. A failed OpenCV assertion aborts the process, so each
// function checks its input, and no Mat outlives the call that made it.
package cv

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"unsafe"

	"gocv.io/x/gocv"
)

// New returns a black picture.
func New(width, height int) *image.Gray { return image.NewGray(image.Rect(0, 0, width, height)) }

// Size returns a picture's width and height.
func Size(g *image.Gray) (width, height int) { return g.Rect.Dx(), g.Rect.Dy() }

// Crop copies a rectangle to a picture of its own. Whatever lies outside the source gets the fill.
func Crop(g *image.Gray, box image.Rectangle, fill uint8) *image.Gray {
	out := New(box.Dx(), box.Dy())
	inside := box.Intersect(g.Rect)
	if inside != box {
		for i := range out.Pix {
			out.Pix[i] = fill
		}
	}
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		copy(out.Pix[out.PixOffset(inside.Min.X-box.Min.X, y-box.Min.Y):], g.Pix[g.PixOffset(inside.Min.X, y):][:inside.Dx()])
	}
	return out
}

// Sample interpolates a picture at a position where pixel centres are at halves. Its edges are mirrors,
// so that a line or dot on the very edge has paper on both sides. The picture is at least 2 by 2.
func Sample(g *image.Gray, x, y float64) float64 {
	x, y = x-0.5, y-0.5
	ix, iy := int(x), int(y)
	if x < 0 || y < 0 || uint(ix) >= uint(g.Rect.Max.X-1) || uint(iy) >= uint(g.Rect.Max.Y-1) {
		x, y = mirror(x, float64(g.Rect.Max.X)-1.001), mirror(y, float64(g.Rect.Max.Y)-1.001)
		ix, iy = int(x), int(y)
	}
	fx, fy := x-float64(ix), y-float64(iy)
	i := iy*g.Stride + ix
	top := greys[g.Pix[i]] + fx*(greys[g.Pix[i+1]]-greys[g.Pix[i]])
	bottom := greys[g.Pix[i+g.Stride]] + fx*(greys[g.Pix[i+g.Stride+1]]-greys[g.Pix[i+g.Stride]])
	return top + fy*(bottom-top)
}

// greys saves converting each pixel, which is slower than looking it up.
var greys = func() (table [256]float64) {
	for i := range table {
		table[i] = float64(i)
	}
	return table
}()

func mirror(x, end float64) float64 {
	if x = end - math.Abs(end-math.Abs(x)); x > 0 {
		return x
	}
	return 0
}

func wrap(width, height int, kind gocv.MatType, data []byte) gocv.Mat {
	mat, err := gocv.NewMatFromBytes(height, width, kind, data)
	if err != nil {
		panic(err) // Only an empty picture fails, and apply keeps those out.
	}
	return mat
}

func wrapFloats(width, height int, data []float32) gocv.Mat {
	return wrap(width, height, gocv.MatTypeCV32F, unsafe.Slice((*byte)(unsafe.Pointer(&data[0])), 4*len(data)))
}

// apply runs an operation from one grey picture to another of its size.
func apply(g *image.Gray, operation func(src gocv.Mat, dst *gocv.Mat)) *image.Gray {
	return applyInto(New(Size(g)), g, operation)
}

// applyInto has OpenCV write straight into out, which must be of the size that the operation makes.
func applyInto(out, g *image.Gray, operation func(src gocv.Mat, dst *gocv.Mat)) *image.Gray {
	if g.Rect.Empty() {
		return g
	}
	width, height := Size(g)
	if g.Stride != width {
		g = Crop(g, g.Rect, 0)
	}
	src, dst := wrap(width, height, gocv.MatTypeCV8U, g.Pix), wrap(out.Rect.Dx(), out.Rect.Dy(), gocv.MatTypeCV8U, out.Pix)
	defer src.Close()
	defer dst.Close()
	operation(src, &dst)
	runtime.KeepAlive(g)
	return out
}

// Resize scales a picture, averaging when it shrinks so that thin lines survive.
func Resize(g *image.Gray, width, height int) *image.Gray {
	method := gocv.InterpolationArea
	if width > g.Rect.Dx() {
		method = gocv.InterpolationCubic
	}
	out := New(max(width, 1), max(height, 1))
	return applyInto(out, g, func(src gocv.Mat, dst *gocv.Mat) { gocv.Resize(src, dst, out.Rect.Max, 0, 0, method) })
}

// Halve averages each 2 by 2 square, dropping an odd last row or column so that positions halve exactly.
func Halve(g *image.Gray) *image.Gray {
	width, height := Size(g)
	if width%2+height%2 > 0 {
		g = Crop(g, image.Rect(0, 0, width&^1, height&^1), 0)
	}
	return Resize(g, width/2, height/2)
}

// Blur is a Gaussian blur.
func Blur(g *image.Gray, sigma float64) *image.Gray {
	size := 2*int(2.5*sigma+0.5) + 1
	return apply(g, func(src gocv.Mat, dst *gocv.Mat) {
		gocv.GaussianBlur(src, dst, image.Pt(size, size), sigma, sigma, gocv.BorderReplicate)
	})
}

// Mean is a box blur.
func Mean(g *image.Gray, size int) *image.Gray {
	return apply(g, func(src gocv.Mat, dst *gocv.Mat) { gocv.Blur(src, dst, image.Pt(max(size, 1), max(size, 1))) })
}

// Close removes everything dark that a rectangle of this size does not fit in.
func Close(g *image.Gray, width, height int) *image.Gray {
	return morph(g, gocv.MorphClose, width, height)
}

// Open removes everything bright that a rectangle of this size does not fit in.
func Open(g *image.Gray, width, height int) *image.Gray {
	return morph(g, gocv.MorphOpen, width, height)
}

// Dilate spreads what is bright.
func Dilate(g *image.Gray, width, height int) *image.Gray {
	return morph(g, gocv.MorphDilate, width, height)
}

func morph(g *image.Gray, operation gocv.MorphType, width, height int) *image.Gray {
	kernel := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(max(width, 1)|1, max(height, 1)|1))
	defer kernel.Close()
	return apply(g, func(src gocv.Mat, dst *gocv.Mat) { gocv.MorphologyEx(src, dst, operation, kernel) })
}

// longestRemap is the most pixels a side that OpenCV can remap.
const longestRemap = 32766

// Unseen is the value of a remapped pixel that lies beyond its source. No other pixel has it.
const Unseen = 0

// Remap builds a picture from the position in the source of each of its pixels. Beyond the source it is Unseen.
func Remap(g *image.Gray, width, height int, position func(x, y int) (float64, float64)) *image.Gray {
	if min(width, height) < 1 || max(width, height, g.Rect.Dx(), g.Rect.Dy()) > longestRemap {
		return New(max(width, 0), max(height, 0))
	}
	if g.Stride != g.Rect.Dx() {
		g = Crop(g, g.Rect, 0)
	}
	const band = 32 // rows at a time, since a position takes eight times the memory of its pixel
	out := New(width, height)
	xs, ys := make([]float32, width*min(band, height)), make([]float32, width*min(band, height))
	for top := 0; top < height; top += band {
		rows := out.SubImage(image.Rect(0, top, width, top+band)).(*image.Gray)
		for y := range rows.Rect.Dy() {
			for x := range width {
				sx, sy := position(x, top+y)
				xs[y*width+x], ys[y*width+x] = float32(sx-0.5), float32(sy-0.5)
			}
		}
		remapInto(rows, g, xs, ys)
	}
	return out
}

func remapInto(out, g *image.Gray, xs, ys []float32) {
	width, height := Size(out)
	mapX, mapY := wrapFloats(width, height, xs), wrapFloats(width, height, ys)
	defer mapX.Close()
	defer mapY.Close()
	applyInto(out, g, func(src gocv.Mat, dst *gocv.Mat) {
		gocv.Remap(src, dst, &mapX, &mapY, gocv.InterpolationLinear, gocv.BorderReplicate, color.RGBA{})
	})
	right, bottom := float32(g.Rect.Dx()), float32(g.Rect.Dy())
	for i, value := range out.Pix[:width*height] {
		if out.Pix[i] = max(value, Unseen+1); xs[i] < -1 || ys[i] < -1 || xs[i] > right || ys[i] > bottom {
			out.Pix[i] = Unseen
		}
	}
}
