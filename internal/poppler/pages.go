package poppler

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
)

// MaxPages is the most that a file may have.
const MaxPages = 10_000

// ErrTooManyPages reports a file past that limit.
var ErrTooManyPages = fmt.Errorf("it has more pages than the limit of %d; split it", MaxPages)

// Page is the part of a page that is shown, in the page's own units.
type Page struct {
	Left, Bottom, Right, Top float64
	Quarters                 int  // that it is turned, clockwise
	Cropped                  bool // false if its crop box is empty, which viewers ignore
}

// Sides returns a page's size, whichever way up it is.
func (p Page) Sides() (short, long float64) {
	width, height := p.Right-p.Left, p.Top-p.Bottom
	return min(width, height), max(width, height)
}

// BoxFlags returns the flags that make pdftoppm and pdftotext keep to that part.
func (p Page) BoxFlags() []string {
	if p.Cropped {
		return []string{"-cropbox"}
	}
	return nil
}

const boxPattern = ` +(\S+) +(\S+) +(\S+) +(\S+)$`

var (
	pagesLine = regexp.MustCompile(`(?m)^Pages: +(\d+)$`)
	turnLine  = regexp.MustCompile(`(?m)^Page +\d+ rot: +(\d+)$`)
	mediaLine = regexp.MustCompile(`(?m)^Page +\d+ MediaBox:` + boxPattern)
	cropLine  = regexp.MustCompile(`(?m)^Page +\d+ CropBox:` + boxPattern)
)

// Number reads a figure that a tool has printed, or returns 0.
func Number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}

// parsePages reads the output of pdfinfo -box.
func parsePages(info string) ([]Page, error) {
	// The document's own title and author come first, and could hold such lines too.
	counts := pagesLine.FindAllStringSubmatchIndex(info, -1)
	if len(counts) == 0 {
		return nil, errors.New("the PDF has no pages")
	}
	last := counts[len(counts)-1]
	count := Number(info[last[2]:last[3]])
	if count > MaxPages {
		return nil, ErrTooManyPages
	}
	info = info[last[1]:]
	turns, media, crops := turnLine.FindAllStringSubmatch(info, -1), mediaLine.FindAllStringSubmatch(info, -1), cropLine.FindAllStringSubmatch(info, -1)
	if n := int(count); n == 0 || len(turns) != n || len(media) != n || len(crops) != n {
		return nil, errors.New("the PDF is damaged or cut off (its pages cannot be listed)")
	}
	pages := make([]Page, len(turns))
	for i := range pages {
		page := pageIn(crops[i], true)
		if short, _ := page.Sides(); short < 1 {
			page = pageIn(media[i], false)
		}
		page.Quarters = map[string]int{"90": 1, "180": 2, "270": 3}[turns[i][1]]
		pages[i] = page
	}
	return pages, nil
}

func pageIn(box []string, cropped bool) Page {
	return Page{Left: Number(box[1]), Bottom: Number(box[2]), Right: Number(box[3]), Top: Number(box[4]), Cropped: cropped}
}
