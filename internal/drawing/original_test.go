package drawing_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"testing"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

func TestOriginalIsUprightAndEndsWithThePage(t *testing.T) {
	page := image.NewRGBA(image.Rect(0, 0, 64, 96))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(page, image.Rect(32, 0, 64, 32), image.Black, image.Point{}, draw.Src)
	// A row of two cells that runs down the page's right edge from its corner, of which the first is black.
	mesh := puzzle.Mesh{Points: [][]puzzle.Point{{{X: 64}, {X: 64, Y: 32}, {X: 64, Y: 64}}, {{X: 32}, {X: 32, Y: 32}, {X: 32, Y: 64}}}}
	picture, err := jpeg.Decode(bytes.NewReader(drawing.Original(page, mesh, paint.Box{Max: puzzle.Point{X: 2, Y: 1}}.Grow(0.5), nil)))
	if err != nil {
		t.Fatal(err)
	}
	first, _, _, _ := picture.At(32, 32).RGBA()
	second, _, _, _ := picture.At(96, 32).RGBA()
	if size := picture.Bounds().Size(); size != image.Pt(161, 97) || first > 0x2000 || second < 0xe000 {
		t.Errorf("got %v pixels, with cells as bright as %#x and %#x", size, first, second)
	}
}

func TestOriginalShowsNoOtherBoard(t *testing.T) {
	page := image.NewRGBA(image.Rect(0, 0, 192, 64))
	draw.Draw(page, page.Rect, image.Black, image.Point{}, draw.Src)
	own, other := paint.Placement{Cell: 64}.Mesh(1, 1), paint.Placement{Origin: puzzle.Point{X: 128}, Cell: 64}.Mesh(1, 1)
	picture, err := jpeg.Decode(bytes.NewReader(drawing.Original(page, own, paint.Box{Max: puzzle.Point{X: 3, Y: 1}}, []puzzle.Mesh{other})))
	if err != nil {
		t.Fatal(err)
	}
	for x, blank := range map[int]bool{32: false, 96: false, 160: true} {
		if red, _, _, _ := picture.At(x, 32).RGBA(); (red > 0x8000) != blank {
			t.Errorf("pixel %d is as bright as %#x", x, red)
		}
	}
}
