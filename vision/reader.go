// Package vision finds the boards on a page and describes what is printed on them. It knows no genre.
package vision

import (
	"context"
	"image"
	"sync"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
	"github.com/gridlens/gridlens/vision/internal/survey"
	"github.com/gridlens/gridlens/vision/ocr"
)

// Reader reads pages. It is slow to start, and serves one goroutine at a time.
type Reader struct {
	ocr *ocr.Reader
}

// NewReader starts a reader. It fails if Tesseract's English data is not installed.
func NewReader() (*Reader, error) {
	text, err := ocr.New()
	if err != nil {
		return nil, err
	}
	return &Reader{text}, nil
}

// Close frees the reader.
func (r *Reader) Close() { r.ocr.Close() }

// canvas is a page at every scale: in colour for boards, and grey with dark ink for what stands around them.
type canvas struct {
	photo  *cv.Photo
	levels func() []cv.Level
}

// Boards returns the boards of a page in reading order. If show is not nil, it gets a picture of each stage.
func (r *Reader) Boards(ctx context.Context, page source.Page, show func(stage string, picture image.Image)) ([]*mark.Board, error) {
	c := &canvas{photo: cv.NewPhoto(page.Image)}
	surveys := withoutTiles(survey.Boards(ctx, c.photo))
	c.levels = sync.OnceValue(func() []cv.Level {
		meshes := make([]puzzle.Mesh, len(surveys))
		for i, s := range surveys {
			meshes[i] = s.Lattice.Mesh(puzzle.Cell{}, s.Lattice.Cells.Rows, s.Lattice.Cells.Cols)
		}
		return darkInkLevels(page.Image, meshes...)
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var around *layout
	turns := turnsOf(surveys, func() ([4]float64, int) {
		around = newLayout(r.ocr, page, c, boardsOf(r.ocr, surveys))
		return around.turnEvidence()
	})
	for i, quarters := range turns {
		if quarters > 0 {
			surveys[i], around = surveys[i].Turned(quarters), nil
		}
	}
	if around == nil && len(surveys) > 0 {
		around = newLayout(r.ocr, page, c, boardsOf(r.ocr, surveys))
	}
	var boards []*mark.Board
	if around != nil {
		boards = around.arranged()
	}
	if show != nil {
		showStages(show, page.Image, c.photo, boards)
	}
	return boards, ctx.Err()
}

// boardsOf settles the text of each survey, and writes it down.
func boardsOf(text *ocr.Reader, surveys []*survey.Survey) []*mark.Board {
	boards := make([]*mark.Board, len(surveys))
	for i, s := range surveys {
		crops, texts := make([]*network.Crop, len(s.Spots)), make([]scene.Odds, len(s.Spots))
		for j, spot := range s.Spots {
			if texts[j] = spot.Opinion.Text; spot.Kind.Something() > 0.5 && !spot.ByHand {
				crops[j] = spot.Crop
			}
		}
		text.Agree(crops, texts)
		for j := range s.Spots {
			s.Spots[j].Text = texts[j]
		}
		boards[i] = mark.View(s.Scenes())
	}
	return boards
}
