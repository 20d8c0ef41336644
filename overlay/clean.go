package overlay

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// Board is a puzzle to draw afresh.
type Board struct {
	Title  string         // a heading in a PDF, and an SVG's title
	Clues  []puzzle.Shape // from Puzzle.Clues
	Answer []puzzle.Shape // from Puzzle.Draw; none for a blank board
	Doubts []puzzle.Cell  // marked in a second colour
}

// drawings returns the board in cell units, and a box with a margin around it.
func (b Board) drawings() (clues, added paint.Drawing, box paint.Box) {
	clues, added = paint.Print().Draw(b.Clues), additions(b.Answer, b.Doubts, onPaper)
	return clues, added, slices.Concat(clues, added).Bounds().Grow(0.5)
}

// Image draws the board on white, at 64 pixels a cell, or fewer if it would be over 4,096 pixels long.
func (b Board) Image() *image.RGBA {
	clues, added, box := b.drawings()
	cell := max(1, min(64, int(4094/max(box.Width(), box.Height()))))
	picture, place := paint.Sheet(box, cell, paint.Print().Paper)
	clues.At(place).Over(picture)
	added.At(place).Multiply(picture)
	return picture
}

// PNG writes the board's Image.
func PNG(w io.Writer, b Board) error { return png.Encode(w, b.Image()) }

// SVG writes the board as a drawing that needs no font.
func SVG(w io.Writer, b Board) error {
	const cell = 48
	clues, added, box := b.drawings()
	width, height := math.Ceil(box.Width()*cell), math.Ceil(box.Height()*cell)
	place := paint.Fit(box, paint.Box{Max: puzzle.Point{X: width, Y: height}}, cell)
	var title bytes.Buffer
	if err := xml.EscapeText(&title, []byte(b.Title)); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="%[2]g" viewBox="0 0 %[1]g %[2]g">
<title>%[3]s</title>
<rect width="%[1]g" height="%[2]g" fill="#fff"/>
%[4]s<g style="mix-blend-mode:multiply">
%[5]s</g>
</svg>
`, width, height, &title, clues.At(place).SVG(), added.At(place).SVG())
	return err
}

// PDF writes boards under their titles on A4 pages, as many to a page as fit. With answersAtBack the
// boards are blank, and those that have an answer follow again, solved, from a new page.
func PDF(ctx context.Context, w io.Writer, boards []Board, answersAtBack bool) error {
	if len(boards) == 0 {
		return errors.New("overlay: there is no board to draw")
	}
	var front, back []Board
	for _, b := range boards {
		if answersAtBack && len(b.Answer) > 0 {
			back = append(back, Board{Title: "Answer: " + b.Title, Clues: b.Clues, Answer: b.Answer})
			b.Answer = nil
		}
		front = append(front, b)
	}
	document, added := paint.NewDocument(), map[int]paint.Drawing{}
	for _, section := range [][]Board{front, back} {
		if err := layOut(ctx, document, section, added); err != nil {
			return err
		}
	}
	if len(added) == 0 {
		return document.Write(w)
	}
	var blank bytes.Buffer
	if err := document.Write(&blank); err != nil {
		return err
	}
	return stampOwn(w, &blank, added)
}

// layOut prints boards from a new page on, and notes what is to be stamped on each page.
func layOut(ctx context.Context, document paint.Document, boards []Board, added map[int]paint.Drawing) error {
	const cell, smallestCell, margin, gap = 28, 22, 48, 16
	heading := paint.Type{Size: 14, Bold: true}
	full := paint.Box{Max: puzzle.Point{X: paint.PageWidth, Y: paint.PageHeight}}.Grow(-margin)
	page, free := 0, full
	for _, b := range boards {
		if err := ctx.Err(); err != nil {
			return err
		}
		clues, marks, box := b.drawings()
		title := heading.Wrap(b.Title, full.Width())
		title = title[:min(len(title), 3)]
		needed := float64(len(title))*heading.Leading() + box.Height()*min(smallestCell, full.Width()/box.Width())
		if page == 0 || needed > free.Height() {
			page, free = document.AddPage(), full
		}
		free.Min.Y = document.Text(free.Min, heading, title)
		place := paint.Fit(box, free, cell)
		document.Draw(clues.At(place))
		if len(marks) > 0 {
			added[page] = append(added[page], marks.At(place)...)
		}
		free.Min.Y = place.Place(box.Max).Y + gap
	}
	return nil
}
