package overlay

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// Board is a puzzle to draw afresh.
type Board struct {
	Title  string         // a heading in a PDF, and an SVG's title
	Clues  []puzzle.Shape // from Puzzle.Clues
	Answer []puzzle.Shape // from Puzzle.Draw; none for a blank board
	Doubts []puzzle.Cell  // marked in a second colour
	Flags  []puzzle.Cell  // marked in a corner, for a board on which the frame of a doubt might pass for a clue
	Notice string         // a warning, under the board in a PDF or an SVG

	// These show only in a PDF.
	Points  string   // to the right of the title
	Text    []string // paragraphs between the title and the board
	Picture []byte   // a JPEG file that takes the place of the shapes, at PictureCell pixels a cell
}

// PictureCell is the side of a cell on a Board's Picture, in pixels.
const PictureCell = 64

// drawings returns the board in cell units, and a box with a margin around it.
func (b Board) drawings() (clues, added paint.Drawing, box paint.Box) {
	clues, added = paint.Print().Draw(b.Clues), additions(b.Answer, b.Doubts, onPaper)
	clues = append(clues, paint.Flags(b.Flags, doubtColour)...)
	return clues, added, slices.Concat(clues, added).Bounds().Grow(0.5)
}

// sheet is drawings for a file of one board. If any text stands outside the lines, it leaves room for more on every side,
// since a side that ends sooner looks as if its clues were cut off.
func (b Board) sheet() (clues, added paint.Drawing, box paint.Box) {
	clues, added, box = b.drawings()
	lines := paint.Print().Draw(slices.DeleteFunc(slices.Clone(b.Clues), func(s puzzle.Shape) bool { return s.Kind > puzzle.Border }))
	frame := lines.Bounds()
	if len(lines) > 0 && slices.ContainsFunc(b.Clues, func(s puzzle.Shape) bool {
		return s.Kind == puzzle.Label && len(s.Points) > 0 && frame.Union(paint.Box{Min: s.Points[0], Max: s.Points[0]}) != frame
	}) {
		box = box.Union(frame.Grow(1.2))
	}
	return clues, added, box
}

// Image draws the board on white, at 64 pixels a cell, or fewer if it would be over 4,096 pixels long.
func (b Board) Image() *image.RGBA {
	clues, added, box := b.sheet()
	cell := max(1, min(64, int(4094/max(box.Width(), box.Height()))))
	picture, place := paint.Sheet(box, cell, paint.Print().Paper)
	clues.At(place).Over(picture)
	added.At(place).Multiply(picture)
	return picture
}

// PNG writes the board's Image.
func PNG(w io.Writer, b Board) error { return png.Encode(w, b.Image()) }

// SVG writes the board as a drawing. Only its Notice needs a font.
func SVG(w io.Writer, b Board) error {
	const cell = 48
	clues, added, box := b.sheet()
	width, height := math.Ceil(box.Width()*cell), math.Ceil(box.Height()*cell)
	place := paint.Fit(box, paint.Box{Max: puzzle.Point{X: width, Y: height}}, cell)
	var notice strings.Builder
	for _, line := range noticeType.Wrap(b.Notice, max(width-cell, cell)) {
		fmt.Fprintf(&notice, `<text x="%d" y="%g" font-family="sans-serif" font-size="%g">%s</text>`+"\n", cell/2, height, noticeType.Size, escaped(line))
		height += math.Ceil(noticeType.Leading())
	}
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="%[2]g" viewBox="0 0 %[1]g %[2]g">
<title>%[3]s</title>
<rect width="%[1]g" height="%[2]g" fill="#fff"/>
%[4]s<g style="mix-blend-mode:multiply">
%[5]s</g>
%[6]s</svg>
`, width, height, escaped(b.Title), clues.At(place).SVG(), added.At(place).SVG(), notice.String())
	return err
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // A builder never fails.
	return out.String()
}
