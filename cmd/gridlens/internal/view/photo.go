package view

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// Photo straightens the part of a page that holds a board, or returns nil if the mesh places none.
func Photo(record puzzle.Record, mesh puzzle.Mesh, page source.Page) *Layer {
	if len(mesh.Points) < 2 || len(mesh.Points[0]) < 2 {
		return nil
	}
	const longestSide, largestCell = 1200, 80
	box := drawing.Surroundings(record, mesh)
	cell := min(largestCell, longestSide/max(box.Width(), box.Height()))
	flat := image.NewRGBA(image.Rect(0, 0, int(box.Width()*cell), int(box.Height()*cell)))
	dx, dy := box.Width()/float64(flat.Rect.Dx()), box.Height()/float64(flat.Rect.Dy())
	for y := range flat.Rect.Dy() {
		for x := range flat.Rect.Dx() {
			// Four samples a pixel keep the thin lines of a large photo whole.
			var sum [3]float64
			for _, at := range [4]puzzle.Point{{X: 0.25, Y: 0.25}, {X: 0.75, Y: 0.25}, {X: 0.25, Y: 0.75}, {X: 0.75, Y: 0.75}} {
				p := mesh.Place(box.Min.Add((float64(x)+at.X)*dx, (float64(y)+at.Y)*dy))
				addSample(&sum, page.Image, p.X/page.Scale-0.5, p.Y/page.Scale-0.5)
			}
			flat.SetRGBA(x, y, color.RGBA{uint8(sum[0]/4 + 0.5), uint8(sum[1]/4 + 0.5), uint8(sum[2]/4 + 0.5), 255})
		}
	}
	dark := brighten(flat)
	var out bytes.Buffer
	if jpeg.Encode(&out, flat, &jpeg.Options{Quality: 80}) != nil {
		return nil
	}
	layer := newLayer(box, "image/jpeg", out.Bytes())
	layer.Dark = dark
	return layer
}

// brighten makes dim paper nearly white, so that colours show on it. It leaves a board that is dark by design, and says so.
func brighten(img *image.RGBA) (dark bool) {
	var greens []uint8
	for i := 1; i < len(img.Pix); i += 4 * 7 {
		greens = append(greens, img.Pix[i])
	}
	slices.Sort(greens)
	const white = 235
	paper := int(greens[len(greens)*3/4])
	if paper < 80 || paper >= white {
		return paper < 80
	}
	for i, v := range img.Pix {
		img.Pix[i] = uint8(min(int(v)*white/paper, 255))
	}
	return false
}

// addSample adds the colour between pixels. Beyond the picture, its edge carries on.
func addSample(sum *[3]float64, img *image.RGBA, x, y float64) {
	left, top := math.Floor(x), math.Floor(y)
	for j, down := range [2]float64{1 - (y - top), y - top} {
		for i, across := range [2]float64{1 - (x - left), x - left} {
			pixel := img.Pix[img.PixOffset(min(max(int(left)+i, 0), img.Rect.Max.X-1), min(max(int(top)+j, 0), img.Rect.Max.Y-1)):]
			for k := range sum {
				sum[k] += across * down * float64(pixel[k])
			}
		}
	}
}
