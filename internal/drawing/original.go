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

// Original returns a JPEG of the part of a picture that holds a box of cells, turned upright. The mesh is in pixels.
func Original(picture *image.RGBA, mesh puzzle.Mesh, box paint.Box) []byte {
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
	return encode(crop, quality)
}
