package batch

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"reflect"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision"
)

// grader is a worker's side of grading.
type grader struct {
	vision  *vision.Reader
	keyPath string
	key     grade.Key
	matcher *grade.Matcher
}

func (g *grader) start() (err error) {
	if g.vision == nil {
		g.vision, err = vision.NewReader()
	}
	return err
}

// addPrints gives each result of a key's page the print of its board.
func (g *grader) addPrints(ctx context.Context, page source.Page, results []Result) error {
	if len(results) == 0 {
		return nil
	}
	if err := g.start(); err != nil {
		return err
	}
	boards, err := g.vision.Boards(ctx, page, nil)
	for i, r := range results {
		if err != nil || r.Mesh.Points == nil {
			continue
		}
		for _, board := range boards {
			for _, s := range board.Scenes {
				if reflect.DeepEqual(genre.AnswerMesh(s, board.Beside, r.Record.Puzzle).Scaled(page.Scale), r.Mesh) {
					results[i].Print = grade.PrintOf(page.Image, s)
				}
			}
		}
		if results[i].Print != nil {
			continue
		}
		// Its genre has framed it anew.
		cells := puzzle.NewGrid(len(r.Mesh.Points)-1, len(r.Mesh.Points[0])-1, true).Where(func(on bool) bool { return on })
		if board := g.vision.BoardAt(page.Image, r.Mesh.Scaled(1/page.Scale), cells); board != nil {
			results[i].Print = grade.PrintOf(page.Image, board.Scenes[0])
		}
	}
	return err
}

// The sides of previews: a person must be able to decide from that of a doubtful board.
const (
	doubtfulPixels = 800
	settledPixels  = 420
)

// grade returns a page's sightings.
func (g *grader) grade(ctx context.Context, req request, page source.Page) ([]Result, error) {
	if req.Key != g.keyPath {
		key, err := ReadFile(req.Key, func(r io.Reader) (key grade.Key, err error) {
			err = json.NewDecoder(r).Decode(&key)
			return key, err
		})
		if err != nil {
			return nil, err
		}
		g.keyPath, g.key, g.matcher = req.Key, key, grade.NewMatcher(key)
	}
	err := g.start()
	if err != nil {
		return nil, err
	}
	boards := func() (found []*mark.Board) {
		found, err = g.vision.Boards(ctx, page, nil)
		return found
	}
	boardAt := func(mesh puzzle.Mesh, cells []puzzle.Cell) *mark.Board {
		return g.vision.BoardAt(page.Image, mesh, cells)
	}
	var results []Result
	for _, s := range g.matcher.Read(ctx, grade.Page{Picture: page.Image, Boards: boards, BoardAt: boardAt}) {
		r := Result{Result: gridlens.Result{Record: s.Record}, Puzzle: s.Puzzle}
		if r.Record.Page = page.Number; s.Puzzle != grade.Unknown {
			r.Mesh = s.Mesh.Scaled(page.Scale)
			for _, p := range r.Mesh.Corners() {
				r.Record.Corners = append(r.Record.Corners, [2]float64{math.Round(10*p.X) / 10, math.Round(10*p.Y) / 10})
			}
			if shown := r.Record; req.Previews {
				shown.Puzzle = g.key[s.Puzzle].Record.Puzzle
				r.Preview = drawing.UprightPreview(shown, r.Mesh, page, map[bool]int{true: doubtfulPixels, false: settledPixels}[shown.Status == puzzle.StatusUnreadable])
			}
		}
		results = append(results, r)
	}
	return results, err
}
