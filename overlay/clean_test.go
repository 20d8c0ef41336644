package overlay_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// everyKind returns one shape of each kind, all in one place.
func everyKind() []puzzle.Shape {
	var shapes []puzzle.Shape
	for kind := puzzle.GridLine; kind <= puzzle.SumArrow; kind++ {
		shapes = append(shapes, puzzle.Shape{Kind: kind, Points: []puzzle.Point{{X: -3}, {X: -1}}})
	}
	for kind := puzzle.Fill; kind <= puzzle.Mine; kind++ {
		shapes = append(shapes, puzzle.Shape{Kind: kind, Points: []puzzle.Point{{X: -3}}, Text: "1,2", Arms: puzzle.ArmsOf(puzzle.Up)})
	}
	return shapes
}

// inkIn returns the box around all that is not white, and whether any of it is an answer.
func inkIn(picture image.Image) (box image.Rectangle, answered bool) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, _, _, _ := picture.At(x, y).RGBA(); r < 0xf000 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
				answered = answered || inkOf(picture.At(x, y)) == 'a'
			}
		}
	}
	return box, answered
}

func TestEveryKindDrawsDifferentlyAndWithinBounds(t *testing.T) {
	seen := map[string]puzzle.Kind{}
	for _, shape := range everyKind() {
		var file bytes.Buffer
		if err := overlay.PNG(&file, overlay.Board{Clues: []puzzle.Shape{shape}}); err != nil {
			t.Fatal(err)
		}
		if other, same := seen[file.String()]; same {
			t.Errorf("kinds %d and %d look the same", other, shape.Kind)
		}
		seen[file.String()] = shape.Kind
		picture, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		if box, _ := inkIn(picture); box.Empty() || !box.In(picture.Bounds().Inset(30)) {
			t.Errorf("kind %d inks %v of %v", shape.Kind, box, picture.Bounds())
		}
	}
}

func TestOnlyAPortalsMarkersTakeItsColour(t *testing.T) {
	line := puzzle.Shape{Kind: puzzle.PortalLine, Points: []puzzle.Point{{X: 2}, {X: 3}}}
	for want, shapes := range map[bool][]puzzle.Shape{
		true:  {line, in(puzzle.Chevron, 0, 0)},
		false: {line, in(puzzle.Dot, 0, 2), in(puzzle.Chevron, 0, 0)},
	} {
		picture, red := overlay.Board{Clues: shapes}.Image(), false
		for y := range picture.Rect.Dy() {
			red = red || inkOf(picture.At(45, y)) == 'd'
		}
		if red != want {
			t.Errorf("the chevron in %v is coloured: %v", shapes, red)
		}
	}
}

func TestLargestBoardStaysASmallPicture(t *testing.T) {
	board := overlay.Board{Clues: []puzzle.Shape{in(puzzle.Dot, 0, 0), in(puzzle.Dot, 1, puzzle.MaxSide)}}
	if width := board.Image().Rect.Dx(); width > 4096 || width < 3900 {
		t.Errorf("the picture is %d pixels wide", width)
	}
}

func TestSVGKeepsATitleAsText(t *testing.T) {
	const title = `</title><script>"&`
	var file bytes.Buffer
	if err := overlay.SVG(&file, overlay.Board{Title: title, Clues: everyKind(), Answer: []puzzle.Shape{in(puzzle.Star, 0, 0)}}); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Title  string     `xml:"title"`
		Clues  []struct{} `xml:"path"`
		Answer []struct{} `xml:"g>path"`
	}
	if err := xml.Unmarshal(file.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	if svg.Title != title || len(svg.Clues) != len(everyKind()) || len(svg.Answer) != 1 {
		t.Errorf("got the title %q, %d clues and %d answer shapes", svg.Title, len(svg.Clues), len(svg.Answer))
	}
}

func TestPDFPutsAnswersWhereAsked(t *testing.T) {
	var boards []overlay.Board
	for i := range 3 {
		boards = append(boards, overlay.Board{Title: fmt.Sprintf("Rätsel (%d) 🧩", i+1),
			Clues: []puzzle.Shape{in(puzzle.Circle, 0, 0), in(puzzle.Circle, 9, 9)}, Answer: []puzzle.Shape{in(puzzle.Star, 4, 4)}})
	}
	for atBack, want := range map[bool][]bool{false: {true, true}, true: {false, false, true, true}} {
		var file bytes.Buffer
		if err := overlay.PDF(t.Context(), &file, boards, atBack); err != nil {
			t.Fatal(err)
		}
		text := string(poppler(t, file.Bytes(), "pdftotext", "-", "-"))
		var got []bool
		for page := range strings.Count(text, "\f") {
			_, answered := inkIn(render(t, file.Bytes(), page+1))
			got = append(got, answered)
		}
		if !slices.Equal(got, want) || !strings.Contains(text, "Rätsel (3) ?") {
			t.Errorf("answers at the back %v: the pages with answers are %v, want %v; the text is %q", atBack, got, want, text)
		}
	}
}

func TestCornerLabelStaysClearOfTheCellsOwn(t *testing.T) {
	cell, sum, digit := in(puzzle.Fill, 0, 0), in(puzzle.CornerLabel, 0, 0), in(puzzle.Label, 0, 0)
	cell.Tone, sum.Text, digit.Text = puzzle.White, "28", "5"
	corner, _ := inkIn(overlay.Board{Clues: []puzzle.Shape{cell, sum}}.Image())
	sum.Tone = puzzle.White
	middle, _ := inkIn(overlay.Board{Clues: []puzzle.Shape{cell, sum, digit}}.Image())
	if corner.Empty() || middle.Empty() || corner.Overlaps(middle) {
		t.Errorf("the sum inks %v and the digit %v", corner, middle)
	}
}
