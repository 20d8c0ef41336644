package source

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/gridlens/gridlens/internal/poppler"
)

// A page is rendered at usualDPI, unless that would put its long side outside these bounds.
const (
	usualDPI     = 200
	fewestPixels = 1400
	mostPixels   = 4800
)

func sizeOf(document *poppler.Document, number int) pageSize {
	short, long := document.Pages[number-1].Sides()
	return pageSize{short, long}
}

func (f *File) pdfPage(ctx context.Context, number int) (Page, error) {
	size := sizeOf(f.document, number)
	switch {
	case size.long > maxPagePoints:
		return Page{}, fmt.Errorf("a page of %.0f by %.0f points is larger than the limit of %d a side", size.short, size.long, maxPagePoints)
	case size.short < 1:
		return Page{}, errors.New("the page has no size")
	}
	f.surveying.Do(func() { f.survey, f.surveyErr = surveyOf(f.document) })
	document, unit := f.document, f.survey.units[number-1]
	if f.survey.marked[number-1] {
		if document = f.survey.print; f.surveyErr != nil {
			return Page{}, f.surveyErr
		}
	}
	// The words only help, so a PDF that withholds them is still read from its pixels.
	var text []byte
	var extracting sync.WaitGroup
	defer extracting.Wait()
	extracting.Go(func() {
		text, _ = document.Run(ctx, "pdftotext", max(number-1, 1), number, append(document.Pages[number-1].BoxFlags(), "-bbox", "-enc", "UTF-8")...)
	})
	images, err := imagesOn(ctx, f.document, number)
	if err != nil {
		return Page{}, err
	}
	page, dpi := Page{Number: number}, resolution(size, unit, images)
	if document != f.document {
		if page.Annotated, err = f.document.Render(ctx, number, dpi); err != nil {
			return Page{}, err
		}
	} else if page.Image = bareScan(ctx, document, number, images); page.Image != nil {
		dpi = 72 * float64(max(images[0].width, images[0].height)) / size.long
	}
	if page.Image == nil {
		if page.Image, err = document.Render(ctx, number, dpi); err != nil {
			return Page{}, err
		}
	}
	page.Scale = unit * 72 / dpi
	extracting.Wait()
	// A scan's words are another program's guesses.
	if !slices.ContainsFunc(images, func(img embedded) bool { return img.size.short*img.size.long > 0.85*size.short*size.long }) {
		page.setWords(string(text), 72/dpi)
	}
	return page, ctx.Err()
}

func imagesOn(ctx context.Context, document *poppler.Document, number int) ([]embedded, error) {
	list, err := document.Run(ctx, "pdfimages", number, number, "-list")
	if err != nil {
		return nil, err
	}
	images := parseImages(string(list))
	for _, img := range images {
		if err := checkPixels(img.width, img.height); errors.Is(err, errTooLarge) {
			return nil, err
		}
	}
	return images, nil
}

// setWords takes the output of pdftotext -bbox for the page, after that for any page before.
func (p *Page) setWords(text string, scale float64) {
	pages := strings.Split(text, "<page ")[1:]
	if len(pages) > 0 {
		p.Words = slices.DeleteFunc(parseWords(pages[len(pages)-1], scale), func(w Word) bool {
			return !w.Box.Inset(-1).Overlaps(p.Image.Rect) // cropped away
		})
	}
	if len(pages) > 1 {
		p.Before = parseWords(pages[0], scale)
	}
}

// resolution picks the dots to 72 of a page's units. A scan keeps its own pixels, since resampling blurs thin lines.
func resolution(page pageSize, unit float64, images []embedded) float64 {
	pixels := min(max(page.long*unit*usualDPI/72, fewestPixels), mostPixels)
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
