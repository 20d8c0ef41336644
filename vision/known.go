package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/lattice"
	"github.com/gridlens/gridlens/vision/internal/survey"
)

// BoardAt reads a board whose place and way up are known: its mesh in pixels, and which of that mesh's cells it has.
// Nothing beyond the board's margin is read. It returns nil if the mesh is no view of a plane, or the cells do not span it.
func (r *Reader) BoardAt(picture *image.RGBA, mesh puzzle.Mesh, cells []puzzle.Cell) *mark.Board {
	if len(cells) == 0 {
		return nil
	}
	var sights []lattice.Sight
	for row, points := range mesh.Points {
		for col, p := range points {
			sights = append(sights, lattice.Sight{At: puzzle.Cell{Row: row, Col: col}, Pixel: p, Weight: 1})
		}
	}
	l, ok := lattice.New(cells, sights)
	if !ok || l.Cells.Rows != len(mesh.Points)-1 || l.Cells.Cols != len(mesh.Points[0])-1 {
		return nil
	}
	scenes := boardsOf(r.ocr, []*survey.Survey{survey.Of(cv.NewPhoto(picture), l)})[0].Scenes
	return mark.View(slices.DeleteFunc(scenes, func(s *scene.Scene) bool { return s.Rows != l.Cells.Rows || s.Cols != l.Cells.Cols }))
}
