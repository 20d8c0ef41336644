package view

import (
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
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
	layer := Photo(puzzle.Record{}, mesh, page)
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
	box := Photo(puzzle.Record{Puzzle: &puzzle.Spec{Top: "2 1,1", Left: "1,2,1,1 3"}}, mesh, page).Box
	if left, top := box[0], box[1]; left > -4 || left < -5 || top > -2 || top < -3 {
		t.Errorf("the photo covers %v", box)
	}
}

func TestHintsDrawAndNameEachGenresOwnPiece(t *testing.T) {
	for _, c := range []struct {
		genre, says string
		kind        puzzle.Kind
	}{
		{"star-battle", "holds a star", puzzle.Star}, {"akari", "holds a bulb", puzzle.Bulb},
		{"minesweeper", "holds a mine", puzzle.Mine}, {"tents", "holds a tent", puzzle.Tent},
	} {
		spec, err := genre.Example(c.genre)
		if err != nil {
			t.Fatal(err)
		}
		advice := genre.Hint(t.Context(), puzzle.Attempt{Puzzle: spec})
		for advice.Status == puzzle.OutcomeStep && !strings.Contains(advice.Message, "holds") {
			advice = genre.Hint(t.Context(), advice.Attempt)
		}
		_, step := HintShapes(advice)
		if !strings.Contains(advice.Message, c.says) || !slices.ContainsFunc(step, func(s puzzle.Shape) bool { return s.Kind == c.kind }) {
			t.Errorf("%s: %q is drawn as %v", c.genre, advice.Message, step)
		}
	}
}
