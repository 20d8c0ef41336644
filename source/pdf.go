package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A page is rendered at usualDPI, unless that would put its long side outside these bounds.
const (
	usualDPI     = 200
	fewestPixels = 1400
	mostPixels   = 4800
)

func (f *File) pdfSizes(ctx context.Context) ([]pageSize, error) {
	info, err := f.poppler(ctx, "pdfinfo", 1, maxPages)
	if err != nil {
		return nil, err
	}
	return parseSizes(string(info))
}

func (f *File) pdfPage(ctx context.Context, number int) (Page, error) {
	size := f.sizes[number-1]
	switch {
	case size.long > maxPagePoints:
		return Page{}, fmt.Errorf("a page of %.0f by %.0f points is larger than the limit of %d a side", size.short, size.long, maxPagePoints)
	case size.short < 1:
		return Page{}, errors.New("the page has no size")
	}
	// The words only help, so a PDF that withholds them is still read from its pixels.
	var text []byte
	var extracting sync.WaitGroup
	defer extracting.Wait()
	extracting.Go(func() {
		text, _ = f.poppler(ctx, "pdftotext", max(number-1, 1), number, "-cropbox", "-bbox", "-enc", "UTF-8")
	})
	list, err := f.poppler(ctx, "pdfimages", number, number, "-list")
	if err != nil {
		return Page{}, err
	}
	images := parseImages(string(list))
	for _, img := range images {
		if err := checkPixels(img.width, img.height); errors.Is(err, errTooLarge) {
			return Page{}, err
		}
	}
	page := Page{Number: number, Image: f.bareScan(ctx, number, images)}
	if page.Image != nil {
		page.Scale = size.long / float64(max(images[0].width, images[0].height))
	} else if page, err = f.render(ctx, number, resolution(size, images)); err != nil {
		return Page{}, err
	}
	extracting.Wait()
	if slices.ContainsFunc(images, func(img embedded) bool { return img.size.short*img.size.long > 0.85*size.short*size.long }) {
		return page, ctx.Err() // A scan's words are another program's guesses, and would be believed over its pixels.
	}
	pages := strings.Split(string(text), "<page ")[1:]
	if len(pages) > 0 {
		page.Words = slices.DeleteFunc(parseWords(pages[len(pages)-1], page.Scale), func(w Word) bool {
			return !w.Box.Inset(-1).Overlaps(page.Image.Rect) // cropped away
		})
	}
	if len(pages) > 1 {
		page.Before = parseWords(pages[0], page.Scale)
	}
	return page, ctx.Err()
}

func (f *File) render(ctx context.Context, number int, dpi float64) (Page, error) {
	size := f.sizes[number-1]
	// Room for all the pixels at once, since a buffer that grows takes three times as much.
	pixels := bytes.NewBuffer(make([]byte, 0, int(3*(size.short*dpi/72+2)*(size.long*dpi/72+2))+2*bytes.MinRead))
	err := f.popplerTo(ctx, pixels, "pdftoppm", number, number, "-cropbox", "-r", strconv.FormatFloat(dpi, 'f', -1, 64))
	if err != nil {
		return Page{}, err
	}
	picture, err := parsePPM(pixels.Bytes())
	return Page{Number: number, Image: picture, Scale: 72 / dpi}, err
}

// resolution picks the dots an inch for a page. A scan keeps its own pixels, since resampling blurs thin lines.
func resolution(page pageSize, images []embedded) float64 {
	pixels := min(max(page.long*usualDPI/72, fewestPixels), mostPixels)
	scan := 0.0
	for _, img := range images {
		if img.size.short*img.size.long < 0.5*page.short*page.long {
			continue
		}
		own := float64(max(img.width, img.height))
		if math.Abs(img.size.long/page.long-1) > 0.01 {
			own *= page.long / img.size.long
		}
		scan = max(scan, own)
	}
	if scan >= fewestPixels { // a coarser picture may be only a backdrop to vectors
		// Poppler stretches a picture to the next whole pixel, so aim a little short.
		pixels = scan/math.Ceil(scan/mostPixels) - 0.25
	}
	return 72 * pixels / page.long
}
