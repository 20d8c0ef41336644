package vision

import (
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/lattice"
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
	row := newSheet(&canvas{colour: s.page.Image, pyramid: s.levels}, lattice.Lattice{Mesh: puzzle.Mesh{Points: points}, Cells: puzzle.NewGrid(1, s.board.Cols, true)})
	(&Reader{ocr: s.ocr}).readTokens(row)
	return row.board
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
			points[i] = append(points[i], s.toPage.apply(s.inCells(left+(right-left)*float64(col)/float64(s.board.Cols), y)))
		}
	}
	return points
}
