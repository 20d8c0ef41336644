package drawing

import (
	"image"
	"math"
	"math/cmplx"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// UprightPreview is PagePreview with the board turned upright, and at most so many pixels a side.
func UprightPreview(record puzzle.Record, mesh puzzle.Mesh, page source.Page, pixels int) []byte {
	if !placed(mesh) {
		return nil
	}
	inPixels := func(p puzzle.Point) complex128 { return complex(p.X/page.Scale, p.Y/page.Scale) }
	box, corners := Surroundings(record, mesh), mesh.Corners()
	turn := cmplx.Rect(1, -cmplx.Phase(inPixels(corners[1])-inPixels(corners[0])))
	var crop image.Rectangle
	for _, p := range []puzzle.Point{box.Min, box.Max, {X: box.Min.X, Y: box.Max.Y}, {X: box.Max.X, Y: box.Min.Y}} {
		at := inPixels(mesh.Place(p)) * turn
		crop = crop.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(real(at)), int(imag(at)))))
	}
	zoom := min(1, float64(pixels)/float64(max(crop.Dx(), crop.Dy())))
	turn *= complex(zoom, 0)
	shift := complex(-zoom*float64(crop.Min.X), -zoom*float64(crop.Min.Y))
	small := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(zoom*float64(crop.Dx()))), int(math.Ceil(zoom*float64(crop.Dy())))))
	draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
	sampler := draw.ApproxBiLinear
	if zoom < 0.4 { // It would skip fine lines.
		sampler = draw.BiLinear
	}
	sampler.Transform(small, f64.Aff3{real(turn), -imag(turn), real(shift), imag(turn), real(turn), imag(shift)}, page.Image, page.Image.Rect, draw.Src, nil)
	layer := Layer(record, mesh, puzzle.Point{}, 1)
	for _, row := range layer.Mesh.Points {
		for i, p := range row {
			at := inPixels(p)*turn + shift
			row[i] = puzzle.Point{X: real(at), Y: imag(at)}
		}
	}
	if overlay.OnPicture(small, layer) != nil {
		return nil
	}
	return encode(small, previewQuality)
}

// Label returns a line of text below a placed board, clear of any clues there.
func Label(record puzzle.Record, mesh puzzle.Mesh, text string) []puzzle.Shape {
	if text == "" || !placed(mesh) {
		return nil
	}
	rows, cols := float64(len(mesh.Points)-1), float64(len(mesh.Points[0])-1)
	if record.Puzzle != nil && record.Puzzle.Bottom != "" {
		rows++
	}
	size := min(max(cols/16, 0.4), 1)
	return []puzzle.Shape{{Kind: puzzle.Caption, Points: []puzzle.Point{{Y: rows + 0.15 + size/2}}, Text: text, Size: size}}
}
