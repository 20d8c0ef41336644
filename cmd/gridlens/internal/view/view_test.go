package view

import (
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

func TestPhotoTurnsABoardUpright(t *testing.T) {
	page := source.Page{Image: image.NewRGBA(image.Rect(0, 0, 100, 100)), Scale: 0.5}
	draw.Draw(page.Image, page.Image.Rect, image.NewUniform(color.Gray{Y: 150}), image.Point{}, draw.Src)
	draw.Draw(page.Image, image.Rect(40, 60, 60, 80), image.Black, image.Point{}, draw.Src)
	// A board of 1 by 2 on its side, whose first cell is the black one.
	mesh := puzzle.Mesh{Points: [][]puzzle.Point{{{X: 20, Y: 40}, {X: 20, Y: 30}, {X: 20, Y: 20}}, {{X: 30, Y: 40}, {X: 30, Y: 30}, {X: 30, Y: 20}}}}
	layer := photo(puzzle.Record{}, mesh, page)
	_, data, _ := strings.Cut(layer.URL, ",")
	flat, err := jpeg.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
	if err != nil {
		t.Fatal(err)
	}
	grey := func(x, y float64) uint8 {
		cell := float64(flat.Bounds().Dx()) / layer.Box[2]
		return color.GrayModel.Convert(flat.At(int((x-layer.Box[0])*cell), int((y-layer.Box[1])*cell))).(color.Gray).Y
	}
	if first, second := grey(0.5, 0.5), grey(1.5, 0.5); first > 20 || second < 220 || layer.Dark {
		t.Errorf("the cells are %d and %d, and dark is %v", first, second, layer.Dark)
	}
}

func TestOnlyAProvedAnswerIsDrawnAndOnlyAWholePuzzleLinked(t *testing.T) {
	record := genre.Solve(t.Context(), puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 3"}})
	if board := Of(record); board.Answer == nil || board.Puzzlink == "" || board.Penpa == "" {
		t.Errorf("a solved puzzle gives %+v", board)
	}
	record.Status = puzzle.StatusUnreadable
	if board := Of(record); board.Clues == nil || board.Answer != nil || board.Puzzlink+board.Penpa != "" {
		t.Errorf("an unreadable puzzle gives %+v", board)
	}
}

func TestPhotoTakesInTheDeepestRuns(t *testing.T) {
	page := source.Page{Image: image.NewRGBA(image.Rect(0, 0, 100, 100)), Scale: 1}
	mesh := puzzle.Mesh{Points: [][]puzzle.Point{{{X: 60, Y: 60}, {X: 70, Y: 60}}, {{X: 60, Y: 70}, {X: 70, Y: 70}}}}
	box := photo(puzzle.Record{Puzzle: &puzzle.Spec{Top: "2 1,1", Left: "1,2,1,1 3"}}, mesh, page).Box
	if left, top := box[0], box[1]; left > -4 || left < -5 || top > -2 || top < -3 {
		t.Errorf("the photo covers %v", box)
	}
}

func TestThePlaneKeepsItsPerspectiveFarFromTheBoard(t *testing.T) {
	tilted := func(x, y float64) puzzle.Point {
		w := 1 + 0.01*x - 0.02*y
		return puzzle.Point{X: (300 + 20*x + 2*y) / w, Y: (200 - x + 21*y) / w}
	}
	mesh := puzzle.Mesh{Points: make([][]puzzle.Point, 6)}
	for i := range 6 * 8 {
		mesh.Points[i/8] = append(mesh.Points[i/8], tilted(float64(i%8), float64(i/8)))
	}
	got, want := planeOf(mesh, source.Page{Scale: 1}).place(puzzle.Point{X: -9, Y: 14}), tilted(-9, 14)
	if math.Hypot(got.X-want.X, got.Y-want.Y) > 0.01 {
		t.Errorf("got %v, want %v", got, want)
	}
}
