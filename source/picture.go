package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/webp"

	"github.com/gridlens/gridlens/internal/heif"
	"github.com/gridlens/gridlens/internal/libjpeg"
	"github.com/gridlens/gridlens/internal/poppler"
	"github.com/gridlens/gridlens/internal/tiff"
)

var codecs = map[Format]struct {
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}{
	BMP:  {gobmp.DecodeConfig, gobmp.Decode}, // x/image/bmp refuses run lengths and 16 bits
	GIF:  {gif.DecodeConfig, gif.Decode},
	PNG:  {png.DecodeConfig, png.Decode},
	WebP: {webp.DecodeConfig, webp.Decode},
}

// picture decodes a page of a picture file, upright and opaque.
func (f *File) picture(number int) (*image.RGBA, error) {
	img, orientation, err := f.stored(number)
	switch {
	case errors.Is(err, errTooLarge):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("the %s picture is damaged, cut off or of a rare kind (%w)", f.Format, err)
	}
	return orient(flatten(img), orientation), nil
}

// stored returns the pixels in the order that the file has them, and its orientation tag.
func (f *File) stored(number int) (image.Image, int, error) {
	if f.Format == TIFF {
		return tiff.Decode(f.path, f.directories[number-1], checkPixels)
	}
	data, err := os.ReadFile(f.path)
	if err != nil {
		return nil, 0, unnamed(err)
	}
	switch f.Format {
	case JPEG:
		picture, err := libjpeg.Decode(data, checkPixels)
		return picture.Image, orientationTag(picture.Exif), err
	case HEIC, AVIF:
		img, exif, err := heif.Decode(data, checkPixels)
		return img, orientationTag(exif), err
	}
	if sniff(data[:min(len(data), sniffBytes)]) == BMP && int(binary.LittleEndian.Uint32(data[2:])) > len(data)+1024 { // its decoder would fill in the rest
		return nil, 0, io.ErrUnexpectedEOF
	}
	codec := codecs[f.Format]
	config, err := codec.config(bytes.NewReader(data))
	if err != nil {
		return nil, 0, err
	}
	if err := checkPixels(config.Width, config.Height); err != nil {
		return nil, 0, err
	}
	img, err := codec.decode(bytes.NewReader(data))
	return img, orientationTag(exifBlock(f.Format, data)), err
}

func tiffPages(file io.ReaderAt) ([]tiff.Page, error) {
	pages := tiff.Pages(file, maxPages)
	switch {
	case len(pages) == 0:
		return nil, errors.New("the TIFF picture is damaged or cut off")
	case len(pages) > maxPages:
		return nil, poppler.ErrTooManyPages
	}
	return pages, nil
}

// flatten lays a picture on white paper. It may reuse the picture's memory.
func flatten(img image.Image) *image.RGBA {
	bounds := img.Bounds()
	out, ok := img.(*image.RGBA)
	if straight, isStraight := img.(*image.NRGBA); isStraight { // converted in place
		out, ok = (*image.RGBA)(straight), true
		draw.Draw(out, bounds, straight, bounds.Min, draw.Src)
		img = out
	}
	if !ok || bounds.Min != (image.Point{}) || out.Stride != 4*bounds.Dx() {
		out = image.NewRGBA(bounds.Sub(bounds.Min))
		draw.Draw(out, out.Rect, img, bounds.Min, draw.Src)
	}
	for pix := out.Pix; len(pix) >= 4; pix = pix[4:] {
		if paper := 255 - pix[3]; paper != 0 {
			pix[0], pix[1], pix[2], pix[3] = pix[0]+paper, pix[1]+paper, pix[2]+paper, 255
		}
	}
	return out
}

// orient turns and mirrors a picture as its orientation tag, from 1 to 8, asks.
func orient(img *image.RGBA, tag int) *image.RGBA {
	if tag < 2 || tag > 8 {
		return img
	}
	w, h := img.Rect.Dx(), img.Rect.Dy()
	start, across, down := 0, 4, img.Stride
	if tag == 2 || tag == 3 || tag == 7 || tag == 8 {
		start, across = 4*(w-1), -across
	}
	if tag == 3 || tag == 4 || tag == 6 || tag == 7 {
		start, down = start+down*(h-1), -down
	}
	if tag >= 5 {
		w, h, across, down = h, w, down, across
	}
	out := image.NewRGBA(image.Rect(0, 0, w, h))
	const strip = 32 // columns at a time, so that a quarter turn stays in the cache
	for left := 0; left < w; left += strip {
		for y := range h {
			for x := left; x < min(left+strip, w); x++ {
				*(*[4]byte)(out.Pix[y*out.Stride+4*x:]) = [4]byte(img.Pix[start+y*down+x*across:])
			}
		}
	}
	return out
}
