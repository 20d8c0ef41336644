package server

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	scaling "golang.org/x/image/draw"

	"github.com/gridlens/gridlens/internal/lab/simulate"
)

// filming opens the viewfinder on Chromium's fake camera, which shows one picture.
func filming(t *testing.T, size screen, picture image.Image) tab {
	even := image.NewRGBA(image.Rect(0, 0, picture.Bounds().Dx()/16*16, picture.Bounds().Dy()/16*16))
	draw.Draw(even, even.Rect, picture, picture.Bounds().Min, draw.Src)
	film := filepath.Join(t.TempDir(), "film.mjpeg")
	if err := os.WriteFile(film, []byte(jpegOf(t, even)), 0o600); err != nil {
		t.Fatal(err)
	}
	p := openPage(t, size, chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("use-file-for-fake-video-capture", film))
	p.press("Take a photo")
	return p
}

func TestTheViewfinderOutlinesTheBoard(t *testing.T) {
	for _, size := range []screen{phone, desktop} {
		t.Run(size.name, func(t *testing.T) {
			photo := simulate.Photo(printed(t, "Sudoku", specOf(t, "sudoku")), simulate.Mild, 1)
			p := filming(t, size, photo.Image)
			p.see("dialog", "The board is in sight")
			p.inspect("viewfinder")
			outline := evaluate[[]point](p, `[...document.querySelector(".viewfinder polygon").points].map(({x, y}) => [x, y])`)
			for i, want := range photo.Mesh.Corners() {
				if got := outline[i]; max(got[0]-want.X, want.X-got[0], got[1]-want.Y, want.Y-got[1]) > 8 {
					t.Errorf("a corner is at %v, not %v", got, want)
				}
			}
			evaluate[bool](p, `window.track = document.querySelector("video").srcObject.getTracks()[0]; true`)
			p.press("Take the photo")
			p.see(".badge", "One solution")
			if state := evaluate[string](p, "track.readyState"); state != "ended" {
				t.Errorf("the camera is still %s", state)
			}
		})
	}
}

func TestTheViewfinderWarns(t *testing.T) {
	clean := printed(t, "Sudoku", specOf(t, "sudoku"))
	whole := clean.Image.Rect
	small, blurred := image.NewRGBA(image.Rect(0, 0, whole.Dx()/9, whole.Dy()/9)), image.NewRGBA(whole)
	scaling.BiLinear.Scale(small, small.Rect, clean.Image, whole, draw.Src, nil)
	scaling.BiLinear.Scale(blurred, whole, small, small.Rect, draw.Src, nil)
	empty := image.NewRGBA(whole)
	draw.Draw(empty, whole, image.NewUniform(color.Gray{Y: 180}), image.Point{}, draw.Src)
	for says, picture := range map[string]image.Image{
		"cut off at the right": clean.Image.SubImage(image.Rect(0, 0, whole.Dx()*72/100, whole.Dy())),
		"Glare":                simulate.Glare.Photo(clean, simulate.Mild, 1).Image,
		"blurred":              blurred,
		"Point the camera":     empty,
	} {
		t.Run(says, func(t *testing.T) { filming(t, phone, picture).see("dialog", says) })
	}
}

func TestWithoutALiveCameraThePickerHasOne(t *testing.T) {
	p := openPage(t, phone)
	evaluate[bool](p, `document.querySelector("#camera").onclick = () => { window.picked = true }; delete Navigator.prototype.mediaDevices`)
	p.press("Take a photo")
	if !evaluate[bool](p, "window.picked === true") || p.count("dialog", "") > 0 {
		t.Error("the picker's camera was not opened")
	}
}
