package poppler

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
)

// Render draws a page, counted from 1, at so many dots to 72 of its units.
func (d *Document) Render(ctx context.Context, number int, dpi float64) (*image.RGBA, error) {
	page := d.Pages[number-1]
	short, long := page.Sides()
	// Room for all the pixels at once, since a buffer that grows takes three times as much.
	pixels := bytes.NewBuffer(make([]byte, 0, int(3*(max(short, 0)*dpi/72+2)*(max(long, 0)*dpi/72+2))+2*bytes.MinRead))
	if err := d.runTo(ctx, pixels, "pdftoppm", number, number, append(page.BoxFlags(), "-r", strconv.FormatFloat(dpi, 'f', -1, 64))...); err != nil {
		return nil, err
	}
	return parsePPM(pixels.Bytes())
}

// parsePPM reads the output of pdftoppm.
func parsePPM(data []byte) (*image.RGBA, error) {
	in := bufio.NewReader(bytes.NewReader(data))
	var w, h int
	if _, err := fmt.Fscanf(in, "P6\n%d %d\n255\n", &w, &h); err != nil || w < 1 || h < 1 || w > len(data)/3/h {
		return nil, errors.New("the page could not be rendered")
	}
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	row := make([]byte, 3*w)
	for y := range h {
		if _, err := io.ReadFull(in, row); err != nil {
			return nil, fmt.Errorf("the page could not be rendered: %w", err)
		}
		for from, to := row, img.Pix[y*img.Stride:]; len(from) >= 3; from, to = from[3:], to[4:] {
			*(*[4]byte)(to) = [4]byte{from[0], from[1], from[2], 255}
		}
	}
	return img, nil
}
