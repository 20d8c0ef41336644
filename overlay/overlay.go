// Package overlay draws answers on the picture or PDF that their puzzles came from, and draws clean boards.
// It works from shapes alone and knows no genre.
package overlay

import (
	"errors"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// Blue and orange stay apart under the common kinds of colour blindness.
var answerColour, doubtColour = paint.RGB(0x1470f5), paint.RGB(0xff7a00)

// Layer is what to draw on one board of an existing page.
type Layer struct {
	Mesh   puzzle.Mesh    // where the board lies on the page
	Answer []puzzle.Shape // from Puzzle.Draw
	Doubts []puzzle.Cell  // marked in a second colour; they may lie outside the board
	Rings  []puzzle.Cell  // mistakes, ringed in a third
}

var errMesh = errors.New("overlay: a mesh needs at least 2 by 2 finite points, in rows of one length")

// drawing returns the layer in page units.
func (l Layer) drawing(ink func(color.RGBA) color.RGBA) (paint.Drawing, error) {
	marks := append(additions(l.Answer, l.Doubts, ink), rings(l.Rings, ink)...)
	if len(marks) == 0 {
		return nil, nil
	}
	if !usable(l.Mesh) {
		return nil, errMesh
	}
	return marks.Through(l.Mesh), nil
}

func usable(mesh puzzle.Mesh) bool {
	wild := func(p puzzle.Point) bool { return !(math.Abs(p.X)+math.Abs(p.Y) < 1e7) }
	return len(mesh.Points) > 1 && !slices.ContainsFunc(mesh.Points, func(row []puzzle.Point) bool {
		return len(row) < 2 || len(row) != len(mesh.Points[0]) || slices.ContainsFunc(row, wild)
	})
}

// additions returns all that is added to a board, in cell units.
func additions(answer []puzzle.Shape, doubts []puzzle.Cell, ink func(color.RGBA) color.RGBA) paint.Drawing {
	var tints, frames []puzzle.Shape
	for _, c := range doubts {
		const r = 0.45
		p := c.Centre()
		tints = append(tints, puzzle.Shape{Kind: puzzle.Fill, Points: []puzzle.Point{p}, Tone: puzzle.Ice, Size: 2 * r})
		frames = append(frames, puzzle.Shape{Kind: puzzle.Path, Size: 0.08,
			Points: []puzzle.Point{p.Add(-r, -r), p.Add(r, -r), p.Add(r, r), p.Add(-r, r), p.Add(-r, -r)}})
	}
	doubt := paint.Pen(ink(doubtColour))
	return slices.Concat(doubt.Draw(tints), paint.Pen(ink(answerColour)).Draw(answer), doubt.Draw(frames))
}

func onPaper(c color.RGBA) color.RGBA { return c }

// onDark is the colour whose complement, which Drawing.Lighten adds, is c.
func onDark(c color.RGBA) color.RGBA { return color.RGBA{255 - c.R, 255 - c.G, 255 - c.B, 255} }

// OnPicture draws layers on an opaque picture, in place. Their meshes are in pixels.
func OnPicture(picture *image.RGBA, layers ...Layer) error {
	for _, layer := range layers {
		if _, err := layer.onPicture(picture); err != nil {
			return err
		}
	}
	return nil
}

// onPicture also reports whether the board is dark.
func (l Layer) onPicture(picture *image.RGBA) (dark bool, err error) {
	ink, blend := onPaper, paint.Drawing.Multiply
	if dark = usable(l.Mesh) && isDark(picture, l.Mesh); dark {
		ink, blend = onDark, paint.Drawing.Lighten
	}
	drawing, err := l.drawing(ink)
	if err == nil {
		blend(drawing, picture)
	}
	return dark, err
}

// isDark reports whether nearly all of a board is too dark for a marker pen to show, as in a dark-mode screenshot.
func isDark(picture *image.RGBA, mesh puzzle.Mesh) bool {
	dark, seen := 0, 0
	for c := range puzzle.NewGrid(len(mesh.Points)-1, len(mesh.Points[0])-1, false).All() {
		p := mesh.Place(c.Corner().Add(0.2, 0.5))
		if pixel := picture.RGBAAt(int(p.X), int(p.Y)); pixel.A != 0 {
			seen++
			if color.GrayModel.Convert(pixel).(color.Gray).Y < 80 {
				dark++
			}
		}
	}
	return dark*5 > seen*4
}
