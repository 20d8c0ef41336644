package drawing

import (
	"image"
	"math/cmplx"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// Original returns a JPEG of the part of a picture that holds a box of cells, turned upright. Other boards are blanked
// out, since one may be its solution. The meshes are in pixels.
func Original(picture *image.RGBA, mesh puzzle.Mesh, box paint.Box, others []puzzle.Mesh) []byte {
	const longestSide, quality = 2400, 85
	pixel := func(p puzzle.Point) complex128 { return complex(p.X, p.Y) }
	corners := mesh.Corners()
	across := pixel(corners[1]) - pixel(corners[0]) + pixel(corners[2]) - pixel(corners[3])
	cell := min(overlay.PictureCell, longestSide/max(box.Width(), box.Height()))
	turn := complex(2*cell*float64(len(mesh.Points[0])-1), 0) / across
	if cmplx.IsInf(turn) || cmplx.IsNaN(turn) {
		return nil
	}
	var wanted, there image.Rectangle
	dot := func(p complex128) image.Rectangle {
		return image.Rect(0, 0, 1, 1).Add(image.Pt(int(real(p*turn)), int(imag(p*turn))))
	}
	around := func(board puzzle.Mesh) (area image.Rectangle) {
		for _, corner := range board.Corners() {
			area = area.Union(dot(pixel(corner)))
		}
		return area
	}
	for i := range 4 {
		x, y := i%2, i/2
		wanted = wanted.Union(dot(pixel(mesh.Place(box.Min.Add(float64(x)*box.Width(), float64(y)*box.Height())))))
		there = there.Union(dot(complex(float64(x*picture.Rect.Dx()), float64(y*picture.Rect.Dy()))))
	}
	if wanted = wanted.Intersect(there); wanted.Empty() {
		return nil
	}
	crop := image.NewRGBA(image.Rectangle{Max: wanted.Size()})
	draw.Draw(crop, crop.Rect, image.White, image.Point{}, draw.Src)
	toCrop := f64.Aff3{real(turn), -imag(turn), -float64(wanted.Min.X), imag(turn), real(turn), -float64(wanted.Min.Y)}
	draw.BiLinear.Transform(crop, toCrop, picture, picture.Rect, draw.Src, nil)
	own := around(mesh)
	for _, other := range others {
		if area := around(other).Inset(-int(cell / 8)); !area.Overlaps(own) {
			draw.Draw(crop, area.Sub(wanted.Min), image.White, image.Point{}, draw.Src)
		}
	}
	return encode(crop, quality)
}
