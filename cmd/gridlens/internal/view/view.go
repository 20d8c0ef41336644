// Package view turns records and hints into what the web page shows: pictures that
// are all laid out in cell units, so that any of them can lie over any other.
package view

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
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
	Clues  *Layer `json:"clues,omitempty"`
	Answer *Layer `json:"answer,omitempty"`

	Puzzlink string `json:"puzzlink,omitempty"`
	Penpa    string `json:"penpa,omitempty"`
}

var answerPen, hintPen = paint.Pen(paint.RGB(0x1470f5)), paint.Pen(paint.RGB(0x00915a))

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
	// A site that cannot express the puzzle gets no button.
	board.Puzzlink, _ = gridlens.Puzzlink(record)
	board.Penpa, _ = gridlens.Penpa(record)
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
	write := func(c puzzle.Cell, token string) {
		if token != "" && token != puzzle.Empty && token != puzzle.OffBoard {
			shapes = append(shapes, labelAt(c.Centre(), fmt.Sprintf("%.6s", token)))
		}
	}
	for c := range puzzle.NewGrid(rows, cols, false).All() {
		write(c, tokens[c])
		for _, d := range puzzle.Directions() {
			if regions[c] != regions[c.Step(d)] || tokens[c.Step(d)] == "" {
				borders = append(borders, puzzle.Shape{Kind: puzzle.Border, Points: drawing.SideOf(c, d)})
			} else {
				shapes = append(shapes, puzzle.Shape{Kind: puzzle.GridLine, Points: drawing.SideOf(c, d)})
			}
		}
	}
	for _, d := range puzzle.Directions() {
		for c, token := range split(*spec.Side(d)) {
			write([4]puzzle.Cell{{Row: -1, Col: c.Col}, {Row: c.Col, Col: cols}, {Row: rows, Col: c.Col}, {Row: c.Col, Col: -1}}[d], token)
		}
	}
	return append(shapes, borders...)
}

func labelAt(p puzzle.Point, text string) puzzle.Shape {
	return puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{p}, Text: text}
}

// Hint is advice with its pictures.
type Hint struct {
	puzzle.Advice
	Earlier *Layer `json:"earlier,omitempty"` // the marks that were made before
	Step    *Layer `json:"step,omitempty"`
}

// OfHint draws advice.
func OfHint(advice puzzle.Advice) Hint {
	earlier, step := HintShapes(advice)
	return Hint{advice, vector(answerPen, earlier), vector(hintPen, step)}
}

// HintShapes draws the marks that a step builds on, and those that it adds.
func HintShapes(advice puzzle.Advice) (earlier, step []puzzle.Shape) {
	p, err := genre.Parse(advice.Puzzle)
	if err != nil {
		return nil, nil
	}
	marks, err := p.Marks(advice.Attempt)
	if err != nil {
		return nil, nil
	}
	old := len(marks) - len(cmp.Or(advice.Hint, new(puzzle.Hint)).Marks)
	return drawing.MarkShapes(p, marks[:old], marks), drawing.MarkShapes(p, marks[old:], marks)
}
