package source

import (
	"html"
	"image"
	"math"
	"regexp"
	"strings"

	"github.com/gridlens/gridlens/internal/poppler"
)

// pageSize is the size of a page as it is shown, in its own units and whichever way up it is.
type pageSize struct{ short, long float64 }

var wordTag = regexp.MustCompile(`<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">([^<]*)</word>`)

// embedded is a picture on a PDF's page.
type embedded struct {
	width, height int
	size          pageSize
	jpeg          bool
}

// parseImages reads the output of pdfimages -list.
func parseImages(list string) []embedded {
	var images []embedded
	for line := range strings.Lines(list) {
		columns := strings.Fields(line)
		n := len(columns) // an inline picture has one column fewer
		if n < 15 || poppler.Number(columns[0]) == 0 {
			continue
		}
		w, h := poppler.Number(columns[3]), poppler.Number(columns[4])
		across, down := 72*w/max(poppler.Number(columns[n-4]), 1), 72*h/max(poppler.Number(columns[n-3]), 1)
		images = append(images, embedded{int(w), int(h), pageSize{min(across, down), max(across, down)}, columns[8] == "jpeg"})
	}
	return images
}

// parseWords reads one page of the output of pdftotext -bbox. Scale is the page's units a pixel.
func parseWords(page string, scale float64) []Word {
	var words []Word
	for _, tag := range wordTag.FindAllStringSubmatch(page, -1) {
		pixel := func(i int) int { return int(math.Round(poppler.Number(tag[i]) / scale)) }
		words = append(words, Word{html.UnescapeString(tag[5]), image.Rect(pixel(1), pixel(2), pixel(3), pixel(4))})
	}
	return words
}
