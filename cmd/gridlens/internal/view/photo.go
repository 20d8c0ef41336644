package view

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// photo straightens the part of a page that holds a board, or returns nil if the mesh places none.
func photo(record puzzle.Record, mesh puzzle.Mesh, page source.Page) *Layer {
	if len(mesh.Points) < 2 || len(mesh.Points[0]) < 2 {
		return nil
	}
	const longestSide = 1200
	return straighten(planeOf(mesh, page), drawing.Surroundings(record, mesh), longestSide)
}

// around is photo for all that is printed within reach of a board. It returns nil if the puzzle has no clues so far away.
func around(record puzzle.Record, mesh puzzle.Mesh, page source.Page) *Layer {
	spec := record.Puzzle
	whole := spec != nil && record.Status != puzzle.StatusUnreadable
	if len(mesh.Points) < 2 || len(mesh.Points[0]) < 2 || whole && len(spec.Words)+len(spec.Fleet)+len(spec.Pieces)+len(spec.Guesses) == 0 {
		return nil
	}
	const leastReach, longestSide, step, contrast = 14, 1800, 0.1, 50
	flat, box := planeOf(mesh, page), drawing.Surroundings(record, mesh)
	reach := box.Grow(max(leastReach, 1.5*box.Width()))
	var places []puzzle.Point
	var greens []int
	pace := max(step, reach.Width()/600, reach.Height()/600)
	for y := reach.Min.Y; y < reach.Max.Y; y += pace {
		for x := reach.Min.X; x < reach.Max.X; x += pace {
			if p := flat.place(puzzle.Point{X: x, Y: y}); image.Pt(int(p.X), int(p.Y)).In(page.Image.Rect) {
				places, greens = append(places, puzzle.Point{X: x, Y: y}), append(greens, int(page.Image.RGBAAt(int(p.X), int(p.Y)).G))
			}
		}
	}
	if len(places) == 0 {
		return nil
	}
	paper := slices.Sorted(slices.Values(greens))[len(greens)/2]
	for i, p := range places {
		if max(greens[i]-paper, paper-greens[i]) > contrast {
			box.Min, box.Max = puzzle.Point{X: min(box.Min.X, p.X), Y: min(box.Min.Y, p.Y)}, puzzle.Point{X: max(box.Max.X, p.X), Y: max(box.Max.Y, p.Y)}
		}
	}
	return straighten(flat, box.Grow(0.4), longestSide)
}

func straighten(from plane, box paint.Box, longestSide float64) *Layer {
	const largestCell = 80
	cell := min(largestCell, longestSide/max(box.Width(), box.Height()))
	flat := image.NewRGBA(image.Rect(0, 0, int(box.Width()*cell), int(box.Height()*cell)))
	dx, dy := box.Width()/float64(flat.Rect.Dx()), box.Height()/float64(flat.Rect.Dy())
	for y := range flat.Rect.Dy() {
		here := from.place(box.Min.Add(0, float64(y)*dy))
		for x := range flat.Rect.Dx() {
			// Two samples along its diagonal keep the thin lines of a large photo whole.
			var sum [3]float64
			across := from.place(box.Min.Add(float64(x+1)*dx, float64(y)*dy))
			far := across.Add(here.Y-across.Y, across.X-here.X)
			for _, p := range [2]puzzle.Point{here.Toward(far, 0.25), here.Toward(far, 0.75)} {
				addSample(&sum, from.picture, p.X-0.5, p.Y-0.5)
			}
			flat.SetRGBA(x, y, color.RGBA{uint8(sum[0]/2 + 0.5), uint8(sum[1]/2 + 0.5), uint8(sum[2]/2 + 0.5), 255})
			here = across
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
