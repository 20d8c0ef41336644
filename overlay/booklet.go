package overlay

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/jpeg"
	"io"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

var (
	titleType  = paint.Type{Size: 14, Bold: true}
	pointsType = paint.Type{Size: 12}
	textType   = paint.Type{Size: 10}
	noticeType = paint.Type{Size: 9}
)

// The measures of a booklet, in points.
const (
	largestCell, smallestCell = 28, 22
	pageMargin                = 48
	paragraphGap, boardGap    = 5, 28
)

const pictureMargin = 0.25 // in cells

var textArea = paint.Box{Max: puzzle.Point{X: paint.PageWidth, Y: paint.PageHeight}}.Grow(-pageMargin)

// PDF writes a Booklet of boards.
func PDF(ctx context.Context, w io.Writer, boards []Board, answersAtBack bool) error {
	book := NewBooklet(answersAtBack)
	for _, b := range boards {
		if err := cmp.Or(ctx.Err(), book.Add(b)); err != nil {
			return err
		}
	}
	return book.Finish(ctx, w)
}

// Booklet is a PDF in the making: boards under their titles and text on A4 pages, as many to a page as fit,
// with a bookmark for each. It keeps the pages, and not the boards.
type Booklet struct {
	document      paint.Document
	answersAtBack bool
	count         int
	back          []Board
	page          int
	free          paint.Box             // what is left of the page
	added         map[int]paint.Drawing // to be stamped on each page
}

// NewBooklet returns an empty booklet. With answersAtBack its boards are blank, and those that
// have an answer follow again, solved, from a new page.
func NewBooklet(answersAtBack bool) *Booklet {
	return &Booklet{document: paint.NewDocument(), answersAtBack: answersAtBack, added: map[int]paint.Drawing{}}
}

// Add prints the next board.
func (k *Booklet) Add(b Board) error {
	k.count++
	name := cmp.Or(b.Title, fmt.Sprint("Puzzle ", k.count))
	if k.answersAtBack && len(b.Answer) > 0 {
		k.back = append(k.back, Board{Title: "Answer: " + name, Clues: b.Clues, Answer: b.Answer})
		b.Answer = nil
	}
	return k.print(b, name, 0)
}

// Finish writes the booklet, which can then take no more.
func (k *Booklet) Finish(ctx context.Context, w io.Writer) error {
	if k.count == 0 {
		return errors.New("overlay: there is no board to draw")
	}
	if len(k.back) > 0 {
		k.turnPage()
		k.document.Bookmark("Answers", 0, 0)
	}
	for _, b := range k.back {
		if err := cmp.Or(ctx.Err(), k.print(b, b.Title, 1)); err != nil {
			return err
		}
	}
	if len(k.added) == 0 {
		return k.document.Write(w)
	}
	var blank bytes.Buffer
	if err := k.document.Write(&blank); err != nil {
		return err
	}
	return stampOwn(w, &blank, k.added)
}

func (k *Booklet) turnPage() { k.page, k.free = k.document.AddPage(), textArea }

// need turns the page if it has something on it, and less than a height left.
func (k *Booklet) need(height float64) {
	const rounding = 0.01
	if k.page == 0 || height > k.free.Height()+rounding && k.free != textArea {
		k.turnPage()
	}
}

// write sets lines of text, and goes on to the next page if it must.
func (k *Booklet) write(t paint.Type, lines []string) {
	for _, line := range lines {
		k.need(t.Leading())
		k.free.Min.Y = k.document.Text(k.free.Min, t, []string{line})
	}
}

// print adds a board, on one page with its text if they fit on any.
func (k *Booklet) print(b Board, bookmark string, level int) error {
	clues, marks, box := b.drawings()
	if b.Picture != nil {
		size, err := jpeg.DecodeConfig(bytes.NewReader(b.Picture))
		if err != nil {
			return fmt.Errorf("overlay: the picture of %q: %w", bookmark, err)
		}
		box = paint.Box{Max: puzzle.Point{X: float64(size.Width) / PictureCell, Y: float64(size.Height) / PictureCell}}.Grow(pictureMargin)
	}
	width := textArea.Width()
	points, pointsWidth := pointsType.Wrap(b.Points, width/3), 0.0
	if points = points[:min(len(points), 1)]; len(points) > 0 {
		pointsWidth = pointsType.Width(points[0])
	}
	title, notice := titleType.Wrap(b.Title, width-1.5*pointsWidth), noticeType.Wrap(b.Notice, width)
	above, below := float64(max(len(title), len(points)))*titleType.Leading(), float64(len(notice))*noticeType.Leading()
	paragraphs := make([][]string, len(b.Text))
	for i, text := range b.Text {
		paragraphs[i] = textType.Wrap(text, width)
		above += paragraphGap + float64(len(paragraphs[i]))*textType.Leading()
	}
	least := box.Height() * min(smallestCell, width/box.Width())

	k.need(above + paragraphGap + least + below)
	k.document.Bookmark(bookmark, level, k.free.Min.Y)
	top := k.free.Min.Y
	k.document.Text(puzzle.Point{X: textArea.Max.X - pointsWidth, Y: top + titleType.Size - pointsType.Size}, pointsType, points)
	if k.write(titleType, title); len(title) == 0 {
		k.free.Min.Y += float64(len(points)) * titleType.Leading()
	}
	for _, lines := range paragraphs {
		k.free.Min.Y += paragraphGap
		k.write(textType, lines)
	}
	// A large board shrinks somewhat to stay under its text.
	k.need(paragraphGap + min(least, textArea.Height())*2/3 + below)
	space := paint.Box{Min: k.free.Min.Add(0, paragraphGap), Max: k.free.Max.Add(0, -min(below, k.free.Height()/3))}
	place := paint.Fit(box, space, largestCell)
	if b.Picture != nil {
		k.document.Picture(b.Picture, paint.Box{Min: place.Place(box.Min), Max: place.Place(box.Max)}.Grow(-pictureMargin*place.Cell))
	} else {
		k.draw(b, clues, marks, place)
	}
	k.free.Min.Y = place.Place(box.Max).Y
	k.write(noticeType, notice)
	k.free.Min.Y += boardGap
	return nil
}

func (k *Booklet) draw(b Board, clues, marks paint.Drawing, place paint.Placement) {
	k.document.Draw(clues.At(place))
	for _, shape := range b.Clues {
		if shape.Kind == puzzle.Caption && len(shape.Points) > 0 {
			k.document.Searchable(place.Place(shape.Points[0]), paint.Print().CaptionSize(shape)*place.Cell, shape.Text)
		}
	}
	if len(marks) > 0 {
		k.added[k.page] = append(k.added[k.page], marks.At(place)...)
	}
}
