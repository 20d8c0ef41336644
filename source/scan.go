package source

import (
	"bytes"
	"context"
	"encoding/base64"
	"image"
	"math"
	"regexp"

	"github.com/gridlens/gridlens/internal/libjpeg"
	"github.com/gridlens/gridlens/internal/poppler"
)

// bareScan returns the pixels of a page that shows one upright JPEG and nothing else, or nil for any other page.
// Poppler copies such a JPEG into a drawing of the page, in a third of the time that it takes to render it.
func bareScan(ctx context.Context, document *poppler.Document, number int, images []embedded) *image.RGBA {
	if len(images) != 1 || !images[0].jpeg {
		return nil
	}
	scan, page := images[0], sizeOf(document, number)
	if long := max(scan.width, scan.height); long < fewestPixels || long > mostPixels || math.Abs(scan.size.long/page.long-1) > 0.01 {
		return nil
	}
	drawing, err := document.Run(ctx, "pdftocairo", number, number, "-svg")
	if err != nil {
		return nil
	}
	picture, err := libjpeg.Decode(onlyJPEG(drawing, scan, page), checkPixels)
	if err != nil || picture.CMYK || picture.Image.Rect.Max != image.Pt(scan.width, scan.height) {
		return nil
	}
	return picture.Image
}

// bareDrawing matches what is left of such a page's drawing without the JPEG's bytes. It captures the size of the page and of a pixel.
var bareDrawing = regexp.MustCompile(`^<\?xml [^>]*>\s*<svg [^>]*viewBox="0 0 (\S+) (\S+)"[^>]*>\s*<defs>\s*<image [^>]*/>\s*</defs>\s*` +
	`(?:<g id="\w+">\s*)?<use xlink:href="[^"]*" transform="matrix\(([\d.]+), ?0, ?0, ?([\d.]+), ?-?0(?:\.0\d*)?, ?-?0(?:\.0\d*)?\)"/>\s*(?:</g>\s*)?</svg>\s*$`)

// onlyJPEG reads the output of pdftocairo -svg, and returns its JPEG if that alone fills the page.
func onlyJPEG(drawing []byte, scan embedded, page pageSize) []byte {
	before, rest, _ := bytes.Cut(drawing, []byte("data:image/jpeg;base64,"))
	encoded, after, _ := bytes.Cut(rest, []byte(`"`))
	sizes := bareDrawing.FindStringSubmatch(string(before) + string(after))
	if sizes == nil {
		return nil
	}
	width, height, across, down := poppler.Number(sizes[1]), poppler.Number(sizes[2]), poppler.Number(sizes[3]), poppler.Number(sizes[4])
	pixel := page.long / float64(max(scan.width, scan.height))
	for _, lengths := range [][2]float64{
		{width, across * float64(scan.width)}, {width, pixel * float64(scan.width)},
		{height, down * float64(scan.height)}, {height, pixel * float64(scan.height)},
	} {
		if math.Abs(lengths[0]-lengths[1]) > 1 { // Poppler rounds the page up to whole points
			return nil
		}
	}
	data, err := base64.StdEncoding.AppendDecode(nil, encoded)
	if err != nil {
		return nil
	}
	return data
}
