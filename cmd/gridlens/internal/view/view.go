// Package view turns records, hints and camera frames into what the web page shows: pictures that
// are all laid out in cell units, so that any of them can lie over any other.
package view

import (
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/internal/written"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// Layer is a picture and the part of the board that it covers.
type Layer struct {
	Box  [4]float64 `json:"box"` // left, top, width, height
	URL  string     `json:"url"`
	Dark bool       `json:"dark,omitempty"`
}

// Board is all that the page needs to show a record.
type Board struct {
	Photo  *Layer `json:"photo,omitempty"`
	Around *Layer `json:"around,omitempty"` // more of the page, where clues may stand far from the board
	Drawn  *Layer `json:"drawn,omitempty"`  // the marks as printed, if they make no puzzle
	Clues  *Layer `json:"clues,omitempty"`
	Answer *Layer `json:"answer,omitempty"`

	Palette *written.Palette `json:"palette,omitempty"`
	Piece   string           `json:"piece,omitempty"` // the name of the palette's figure, if it is a little picture

	Puzzlink string `json:"puzzlink,omitempty"`
	Penpa    string `json:"penpa,omitempty"`
}

var answerPen = paint.Pen(paint.RGB(0x1470f5))

// Of draws a record. A malformed puzzle is drawn token by token, so that it can be corrected.
func Of(record puzzle.Record) *Board {
	if record.Puzzle == nil {
		return new(Board)
	}
	clean, sound := drawing.Board(record)
	if !sound {
		return &Board{Clues: vector(paint.Print(), sketch(*record.Puzzle))}
	}
	board := &Board{Clues: vector(paint.Print(), clean.Clues), Answer: vector(answerPen, clean.Answer)}
	if p, err := genre.Parse(*record.Puzzle); err == nil {
		board.Palette, board.Piece = new(written.PaletteOf(p.Puzzle, p.Spec)), p.Genre.Piece.Name
	}
	// A site that cannot express the puzzle gets no button.
	board.Puzzlink, _ = gridlens.Puzzlink(record)
	board.Penpa, _ = gridlens.Penpa(record)
	return board
}

// OnPage is Of for a result that was read from a page.
func OnPage(result gridlens.Result, page source.Page) *Board {
	board := Of(result.Record)
	board.Photo, board.Around = photo(result.Record, result.Mesh, page), around(result.Record, result.Mesh, page)
	if result.Drawing != nil && result.Record.Puzzle == nil {
		board.Drawn = vector(paint.Print(), result.Drawing.Shapes)
	}
	return board
}

func vector(style paint.Style, shapes []puzzle.Shape) *Layer {
	ink := style.Draw(shapes)
	if len(ink) == 0 {
		return nil
	}
	const unit = 100 // paint writes two decimals
	box := ink.Bounds().Grow(0.3)
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%g %g %g %g" preserveAspectRatio="none">%s</svg>`,
		box.Min.X*unit, box.Min.Y*unit, box.Width()*unit, box.Height()*unit, ink.At(paint.Placement{Cell: unit}).SVG())
	return newLayer(box, "image/svg+xml", svg)
}

func newLayer(box paint.Box, mediaType string, data []byte) *Layer {
	return &Layer{
		Box: [4]float64{box.Min.X, box.Min.Y, box.Width(), box.Height()},
		URL: "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data),
	}
}

// sketch draws the grid, regions and outside clues as text, whatever they mean.
func sketch(spec puzzle.Spec) []puzzle.Shape {
	split := func(rows ...string) map[puzzle.Cell]string {
		tokens := map[puzzle.Cell]string{}
		for r, row := range rows[:min(len(rows), puzzle.MaxSide)] {
			fields := strings.Fields(row)
			for c, token := range fields[:min(len(fields), puzzle.MaxSide)] {
				tokens[puzzle.Cell{Row: r, Col: c}] = token
			}
		}
		return tokens
	}
	tokens, regions := split(spec.Grid...), split(spec.Regions...)
	var rows, cols int
	for c := range tokens {
		rows, cols = max(rows, c.Row+1), max(cols, c.Col+1)
	}
	var shapes, borders []puzzle.Shape
	for c := range puzzle.NewGrid(rows, cols, false).All() {
		for _, d := range puzzle.Directions() {
			if regions[c] != regions[c.Step(d)] || tokens[c.Step(d)] == "" {
				borders = append(borders, puzzle.Shape{Kind: puzzle.Border, Points: drawing.SideOf(c, d)})
			} else {
				shapes = append(shapes, puzzle.Shape{Kind: puzzle.GridLine, Points: drawing.SideOf(c, d)})
			}
		}
	}
	for c, token := range drawing.Tokens(spec) {
		if token != puzzle.OffBoard {
			shapes = append(shapes, puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{c.Centre()}, Text: fmt.Sprintf("%.6s", token), Size: min(0.6, 1.5/float64(len(token)))})
		}
	}
	return append(shapes, borders...)
}
