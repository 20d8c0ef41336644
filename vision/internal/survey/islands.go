package survey

import (
	"context"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/lattice"
)

// withIslands adds the boards that are only circles. Lines through their middles may have been taken for a board of their own.
func withIslands(ctx context.Context, photo *cv.Photo, found []*Survey, groups []lattice.Archipelago) []*Survey {
	for _, a := range groups {
		if ctx.Err() != nil || slices.ContainsFunc(found, func(s *Survey) bool { return s.accountsFor(a) }) {
			continue
		}
		if s := framed(photo, a.Lattice, frame{settled: true, unruled: true}); s.hasDigitsIn(a.Islands) {
			found = append(slices.DeleteFunc(found, func(other *Survey) bool { return other.Lattice.ShareIn(a.Lattice) > 0.25 }), s)
		}
	}
	return found
}

// accountsFor reports whether some islands are this board's own marks: they stand in its ruled cells, or among its other text.
func (s *Survey) accountsFor(a lattice.Archipelago) bool {
	covered, ruled, texts := 0, 0, 0
	for _, c := range a.Islands {
		at := s.Lattice.Locate(a.Lattice.Mesh(c, 1, 1).Place(puzzle.Point{X: 0.5, Y: 0.5}))
		own := scene.Spot{Centre: at}.Cell()
		if !s.Lattice.Cells.At(own) {
			continue
		}
		covered++
		flat := own.Add(s.origin.Row, s.origin.Col)
		if math.Hypot(at.X-own.Centre().X, at.Y-own.Centre().Y) < 0.3 && s.lined(flat, puzzle.Up)+s.lined(flat, puzzle.Left) > 1 {
			ruled++
		}
	}
	for _, spot := range s.Spots {
		if s.Lattice.Cells.At(spot.Cell()) && spot.Kind.Of(scene.Clue) > 0.5 {
			texts++
		}
	}
	return 4*ruled > 3*len(a.Islands) || 4*covered > 3*len(a.Islands) && 2*texts > 3*covered
}

// hasDigitsIn reports whether most of some cells hold one number of a full size.
func (s *Survey) hasDigitsIn(cells []puzzle.Cell) bool {
	count := 0
	for _, spot := range s.Spots {
		if spot.Kind.Something() > 0.5 && spot.Height > 0.2 && len(spot.Opinion.Text.Best()) <= 1 && slices.Contains(cells, spot.Cell()) {
			count++
		}
	}
	return 3*count > 2*len(cells) && 2*count < 3*len(cells)
}
