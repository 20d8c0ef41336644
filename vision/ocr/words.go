package ocr

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"

	"github.com/otiai10/gosseract/v2"
	xdraw "golang.org/x/image/draw"

	"github.com/gridlens/gridlens/source"
)

const (
	maxStripPixels = 16 << 20
	maxStripSide   = 16000 // Tesseract counts pixels in 16 bits
	stripMargin    = 12
	smallLine      = 22 // pixels; lower lines of text are enlarged
	goodLine       = 32
)

// Words reads a strip of one or more lines of dark text, such as a heading or a word list.
// The words come in reading order, with boxes in the strip's own coordinates.
func (r *Reader) Words(strip *image.Gray) ([]source.Word, error) {
	if strip == nil || strip.Rect.Empty() {
		return nil, nil
	}
	w, h := strip.Rect.Dx(), strip.Rect.Dy()
	if max(w, h) > maxStripSide || w*h > maxStripPixels {
		return nil, fmt.Errorf("text: a strip of %d by %d pixels is too large to read", w, h)
	}
	line := lineHeight(strip)
	if line < minInkHeight {
		return nil, nil
	}
	zoom := 1.0
	if line < smallLine {
		zoom = min(goodLine/float64(line), maxStripSide/float64(max(w, h)), math.Sqrt(maxStripPixels/float64(w*h)))
	}
	found, err := r.tesseract.recognize(framed(strip, zoom), gosseract.PSM_SINGLE_BLOCK, "")
	if err != nil {
		return nil, fmt.Errorf("text: %w", err)
	}
	back := func(p image.Point) image.Point {
		return strip.Rect.Min.Add(image.Pt(int(math.Round(float64(p.X-stripMargin)/zoom)), int(math.Round(float64(p.Y-stripMargin)/zoom))))
	}
	var words []source.Word
	for _, word := range found {
		box := image.Rectangle{back(word.Box.Min), back(word.Box.Max)}.Intersect(strip.Rect)
		if text := strings.TrimSpace(word.Word); text != "" && !box.Empty() {
			words = append(words, source.Word{Text: text, Box: box})
		}
	}
	return words, nil
}

// lineHeight returns the height of the tallest band of inked rows.
func lineHeight(strip *image.Gray) int {
	rows, _ := profiles(strip)
	if len(rows) == 0 {
		return 0
	}
	faint := slices.Max(rows) * 0.03
	tallest, run := 0, 0
	for _, ink := range rows {
		if run++; ink <= faint {
			run = 0
		}
		tallest = max(tallest, run)
	}
	return tallest
}

// framed enlarges a strip and gives it a margin of its own paper, since Tesseract loses text that touches an edge.
func framed(strip *image.Gray, zoom float64) *image.Gray {
	inner := image.Rect(0, 0, int(float64(strip.Rect.Dx())*zoom), int(float64(strip.Rect.Dy())*zoom)).Add(image.Pt(stripMargin, stripMargin))
	out := image.NewRGBA(inner.Inset(-stripMargin)) // the one type that scaling is fast for
	draw.Draw(out, out.Rect, image.NewUniform(color.Gray{Y: paper(strip)}), image.Point{}, draw.Src)
	if zoom == 1 {
		draw.Draw(out, inner, strip, strip.Rect.Min, draw.Src)
	} else {
		xdraw.CatmullRom.Scale(out, inner, strip, strip.Rect, draw.Src, nil)
	}
	grey := image.NewGray(out.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = out.Pix[4*i]
	}
	return grey
}

// Legible counts the characters of a line that Tesseract is sure of, which tells text from text upside down.
func (r *Reader) Legible(strip *image.Gray) float64 {
	height := lineHeight(strip)
	if height < minInkHeight || max(strip.Rect.Dx(), strip.Rect.Dy())*goodLine > maxStripSide*height {
		return 0
	}
	words, err := r.tesseract.recognize(framed(strip, goodLine/float64(height)), gosseract.PSM_SINGLE_LINE, "")
	if err != nil {
		return 0
	}
	sure := 0.0
	for _, word := range words {
		if length := len(strings.TrimSpace(word.Word)); length > 1 {
			sure += float64(length) * max(word.Confidence-55, 0) / 40
		}
	}
	return sure
}
