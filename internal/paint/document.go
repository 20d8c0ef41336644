package paint

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"math"
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/unicode/norm"

	"github.com/gridlens/gridlens/puzzle"
)

// The size of an A4 page, in points.
const (
	PageWidth  = 595.28
	PageHeight = 841.89
)

const family = "prose"

// Document is a new PDF of A4 pages, measured in points from the top left. Its text can be searched and copied.
type Document struct{ pdf *fpdf.Fpdf }

// Type is a size and weight of text.
type Type struct {
	Size float64
	Bold bool
}

// Leading returns the distance from one line to the next.
func (t Type) Leading() float64 { return t.Size * 1.35 }

func (t Type) font() *Font {
	if t.Bold {
		return boldProseFont()
	}
	return proseFont()
}

// Width returns the length of a line.
func (t Type) Width(line string) float64 { return t.font().width(line) * t.Size }

// Wrap breaks text into lines of at most a width, at spaces where it can, with "?" for what the font lacks.
func (t Type) Wrap(text string, width float64) []string {
	f := t.font()
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r): // a soft hyphen, or the like
			return -1
		case !unicode.IsSpace(r) && (!unicode.IsPrint(r) || r > lastRune || f.index(r) == 0):
			return '?'
		}
		return r
	}, norm.NFC.String(text))
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && t.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
			continue
		}
		start, used := 0, 0.0
		for i, r := range word {
			advance := f.glyph(r).advance * t.Size
			if used += advance; used > width && i > start {
				lines, start, used = append(lines, word[start:i]), i, advance
			}
		}
		lines = append(lines, word[start:])
	}
	return lines
}

// lastRune ends the range that the PDF writer can encode.
const lastRune = 0xffff

// NewDocument returns a document without pages.
func NewDocument() Document {
	pdf := fpdf.New("P", "pt", "A4", "")
	pdf.AddUTF8FontFromBytes(family, "", dejavusanscondensed.TTF)
	pdf.AddUTF8FontFromBytes(family, "B", dejavusanscondensedbold.TTF)
	// The same boards give the same bytes.
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	return Document{pdf}
}

// AddPage starts a page and returns its number, from 1.
func (d Document) AddPage() int {
	d.pdf.AddPage()
	return d.pdf.PageNo()
}

// Text writes lines from Type.Wrap down from a top left corner, and returns the height at which they end.
func (d Document) Text(corner puzzle.Point, t Type, lines []string) float64 {
	weight := ""
	if t.Bold {
		weight = "B"
	}
	d.pdf.SetFont(family, weight, t.Size)
	for _, line := range lines {
		d.pdf.Text(corner.X, corner.Y+t.Size, line)
		corner.Y += t.Leading()
	}
	return corner.Y
}

// Searchable lays unseen text over a line that is drawn as outlines. The point is at its left, halfway up its capitals.
func (d Document) Searchable(start puzzle.Point, size float64, text string) {
	const filled, unseen = 0, 3
	t := Type{Size: size}
	d.pdf.SetTextRenderingMode(unseen)
	d.Text(start.Add(0, -0.64*size), t, t.Wrap(text, math.Inf(1)))
	d.pdf.SetTextRenderingMode(filled)
}

// Bookmark lists a height of the current page in the document's outline, under the last entry of the level before.
func (d Document) Bookmark(title string, level int, y float64) {
	t := Type{Size: 1}
	d.pdf.SetFont(family, "", t.Size) // The current font decides the encoding.
	d.pdf.Bookmark(strings.Join(t.Wrap(title, math.Inf(1)), ""), level, y)
}

// Picture fills a box with a JPEG file.
func (d Document) Picture(file []byte, box Box) {
	name, options := fmt.Sprintf("%x", sha256.Sum256(file)), fpdf.ImageOptions{ImageType: "JPG"}
	d.pdf.RegisterImageOptionsReader(name, options, bytes.NewReader(file))
	d.pdf.ImageOptions(name, box.Min.X, box.Min.Y, box.Width(), box.Height(), false, options, 0, "")
}

// Draw paints a drawing on the current page.
func (d Document) Draw(drawing Drawing) {
	d.pdf.RawWriteStr(fmt.Sprintf("q 1 0 0 -1 0 %.2f cm\n%sQ", PageHeight, drawing.PDF()))
}

// Write ends the document.
func (d Document) Write(w io.Writer) error { return d.pdf.Output(w) }
