package paint

import (
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"github.com/gridlens/gridlens/puzzle"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// The size of an A4 page, in points.
const (
	PageWidth  = 595.28
	PageHeight = 841.89
)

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
		return boldFont()
	}
	return regularFont()
}

// Wrap breaks text at spaces into lines of at most a width, with "?" for what the font lacks.
func (t Type) Wrap(text string, width float64) []string {
	f := t.font()
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (!unicode.IsPrint(r) || f.index(r) == 0) {
			return '?'
		}
		return r
	}, text)
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && f.width(lines[last]+" "+word)*t.Size <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// NewDocument returns a document without pages.
func NewDocument() Document {
	pdf := fpdf.New("P", "pt", "A4", "")
	pdf.AddUTF8FontFromBytes("go", "", goregular.TTF)
	pdf.AddUTF8FontFromBytes("go", "B", gobold.TTF)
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
	d.pdf.SetFont("go", weight, t.Size)
	for _, line := range lines {
		d.pdf.Text(corner.X, corner.Y+t.Size, line)
		corner.Y += t.Leading()
	}
	return corner.Y
}

// Draw paints a drawing on the current page.
func (d Document) Draw(drawing Drawing) {
	d.pdf.RawWriteStr(fmt.Sprintf("q 1 0 0 -1 0 %.2f cm\n%sQ", PageHeight, drawing.PDF()))
}

// Write ends the document.
func (d Document) Write(w io.Writer) error { return d.pdf.Output(w) }
