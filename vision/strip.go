package vision

import (
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/lattice"
	"github.com/gridlens/gridlens/vision/internal/survey"
)

// strip reads a single row of cells as a board of its own: one that stands apart, or else the board's last or first.
func (s *surroundings) strip() *mark.Board {
	points := s.looseRow()
	for _, row := range []int{s.board.Rows - 1, 0} {
		blank := 0
		for col := range s.board.Cols {
			if ink := s.board.At(puzzle.Cell{Row: row, Col: col}).Ink; ink == nil || ink.Junk > 0.5 {
				blank++
			}
		}
		if points == nil && 2*blank > s.board.Cols {
			points = s.board.Mesh.Points[row : row+2]
		}
	}
	if points == nil {
		return nil
	}
	var cells []puzzle.Cell
	var sights []lattice.Sight
	for c := range puzzle.NewGrid(2, s.board.Cols+1, false).All() {
		if sights = append(sights, lattice.Sight{At: c, Pixel: points[c.Row][c.Col], Weight: 1}); c.Row == 0 && c.Col < s.board.Cols {
			cells = append(cells, c)
		}
	}
	row, ok := lattice.New(cells, sights)
	if !ok {
		return nil
	}
	scenes := boardsOf(s.ocr, []*survey.Survey{survey.Of(s.canvas.photo, row)})[0].Scenes
	strip := mark.View(slices.DeleteFunc(scenes, func(sc *scene.Scene) bool { return sc.Rows != 1 || sc.Cols != s.board.Cols }))
	strip.Mesh = puzzle.Mesh{Points: points}
	return strip
}

// looseRow returns the lattice points of the nearest box that is as wide as the board and a cell high.
func (s *surroundings) looseRow() [][]puzzle.Point {
	boxes := slices.DeleteFunc(slices.Clone(s.marks), func(b blob) bool {
		across, down := gap(s.frame, b.box)
		wider := b.box.Dx() - s.frame.Dx()
		return 2*max(wider, -wider) > s.cell || 4*b.box.Dy() < 3*s.cell || 2*b.box.Dy() > 3*s.cell || across > 0 || down > 3*s.cell || b.solid().fill() < 0.75
	})
	if len(boxes) == 0 {
		return nil
	}
	box := slices.MinFunc(boxes, func(a, b blob) int { return remoteness(s.frame, a.box) - remoteness(s.frame, b.box) }).box
	rim := s.board.Edge(puzzle.Cell{}, puzzle.Up).Weight*float64(s.cell)/2 + 0.5
	left, right := float64(box.Min.X)+rim, float64(box.Max.X)-rim
	points := make([][]puzzle.Point, 2)
	for i, y := range []float64{float64(box.Min.Y) + rim, float64(box.Max.Y) - rim} {
		for col := range s.board.Cols + 1 {
			points[i] = append(points[i], s.toPage.Apply(s.inCells(left+(right-left)*float64(col)/float64(s.board.Cols), y)))
		}
	}
	return points
}
