// Package survey shows proposed boards to the network, lets it say which cells they truly have, and writes down their scenes.
package survey

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/lattice"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// border is how many cells around a board the network sees: the scene's margin, and one more for context.
const border = scene.Margin + 1

// Survey is what the network saw through one lattice. Cells are numbered as the lattice's are.
type Survey struct {
	Lattice lattice.Lattice // fitted to the cells and lattice points that the network saw
	Spots   []Spot

	frame
	photo   *cv.Photo
	mesh    puzzle.Mesh // of the flat board
	pitch   float64     // of that mesh, in pixels
	flat    *image.RGBA // the flat board, until its colours have been measured
	fine    *image.Gray // the same, until its text has been read
	origin  puzzle.Cell // where the first cell lies on the flat board
	answers puzzle.Grid[network.Cell]
	votes   []network.SpotVote
	heavier map[scene.Site]float64
}

// frame is what is known of a board's outline before the network sees it.
type frame struct {
	settled bool        // its cells are the lattice's, whatever the network says
	unruled bool        // no cells are drawn
	deeper  puzzle.Cell // how much further than usual its clues may reach, above it and to its left
}

// Boards finds the boards of a picture.
func Boards(ctx context.Context, photo *cv.Photo) []*Survey {
	// Most boards show in this many pixels. Only a picture that seems to have none is searched more finely.
	const usualPixels, mostPixels, leastSide = 450_000, 2_000_000, 30
	size := photo.Size()
	pixels, shorter := float64(size.X)*float64(size.Y), float64(min(size.X, size.Y))
	first := min(math.Sqrt(usualPixels/pixels), 1)
	var scales []float64
	for scale := first; scale*shorter >= leastSide; scale /= 2 {
		scales = append(scales, scale)
	}
	search := func(scales ...float64) []*Survey {
		proposals, islands := lattice.Find(ctx, photo, scales)
		return withDeepMargins(withIslands(ctx, photo, confirm(ctx, photo, proposals), islands))
	}
	found := search(scales...)
	if finer := 2 * first; len(found) == 0 && finer*finer*pixels <= mostPixels && finer*shorter >= leastSide {
		found = search(finer)
	}
	return found
}

// confirm surveys each proposal that is not yet accounted for. The network may grow it, trim it, split it or reject it.
func confirm(ctx context.Context, photo *cv.Photo, proposals []lattice.Lattice) []*Survey {
	const mostLooks, mostMisses = 6, 12 // at one proposal, and at the small ones of a picture that come to nothing
	var found []*Survey
	known := func(l lattice.Lattice) bool {
		return slices.ContainsFunc(found, func(s *Survey) bool { return l.ShareIn(s.Lattice) > 0.5 })
	}
	misses := 0
	for _, proposal := range proposals {
		before := len(found)
		others := slices.DeleteFunc(slices.Clone(proposals), func(other lattice.Lattice) bool { return !proposal.StandsApart(other) })
		for queue, looks := []lattice.Lattice{proposal}, 0; len(queue) > 0 && ctx.Err() == nil && misses < mostMisses; queue = queue[1:] {
			if known(queue[0]) {
				continue
			}
			s := look(photo, queue[0], frame{})
			looks++
			for _, cells := range s.boards(others) {
				switch fitted, settled, ok := s.fit(cells); {
				case !ok || known(fitted.Lattice):
				case settled || looks >= mostLooks:
					found = append(found, fitted.finished())
				default:
					queue = append(queue, fitted.Lattice)
				}
			}
			if len(queue) == 1 && len(found) == before {
				misses++
			}
		}
	}
	return found
}

// Of surveys a lattice whose cells are not in question.
func Of(photo *cv.Photo, l lattice.Lattice) *Survey { return framed(photo, l, frame{}) }

func framed(photo *cv.Photo, l lattice.Lattice, f frame) *Survey {
	s := look(photo, l, f)
	for c := range s.answers.All() {
		if on := l.Cells.At(c.Add(-s.origin.Row, -s.origin.Col)); f.settled {
			setLogit(s.chances(c, "cell", scene.Place), logit(map[bool]float64{true: 1}[on]))
		}
	}
	return s.finished()
}

// Turned surveys the board again after some quarter turns clockwise.
func (s *Survey) Turned(quarters int) *Survey {
	l := s.Lattice
	for range quarters {
		l = l.Turned()
	}
	return withDeepMargins([]*Survey{framed(s.photo, l, frame{settled: s.settled, unruled: s.unruled})})[0]
}

func look(photo *cv.Photo, l lattice.Lattice, f frame) *Survey {
	s := &Survey{Lattice: l, frame: f, photo: photo, pitch: l.Pitch(), origin: f.deeper.Add(border, border)}
	s.mesh = l.Mesh(puzzle.Cell{Row: -s.origin.Row, Col: -s.origin.Col}, s.origin.Row+l.Cells.Rows+border, s.origin.Col+l.Cells.Cols+border)
	s.flat, s.fine = Flatten(photo, s.mesh, s.pitch)
	level(s.flat, l.Cells, s.origin)
	s.answers, s.votes = lookInTiles(s.flat)
	s.followDots()
	s.followShading()
	return s
}

// finished reads the colours and the text of a board whose cells are settled, and lets go of its pictures.
func (s *Survey) finished() *Survey {
	cells := s.Lattice.Members()
	for i, c := range cells {
		cells[i] = c.Add(s.origin.Row, s.origin.Col)
	}
	s.weighColours(cells)
	s.lookAgain(cells)
	s.weighCompanyOfShapes(cells)
	s.weighCompanyOfMarks(cells)
	s.readSpots()
	s.weighInks()
	s.weighCompanyOfSpots()
	s.weighCompanyOfSizes()
	s.weighCompanyOutside()
	s.discountScribbles()
	s.readHandwriting()
	s.weighEdges()
	s.flat, s.fine, s.votes = nil, nil, nil
	return s
}

// onChance returns the chance that a cell of the flat board is part of a board.
func (s *Survey) onChance(c puzzle.Cell) float64 {
	if !s.answers.Has(c) {
		return 0
	}
	return s.chances(c, "cell", scene.Place)[1]
}

// boards groups the flat board's cells into the boards that share some with the proposal, leaving other boards their own.
func (s *Survey) boards(others []lattice.Lattice) [][]puzzle.Cell {
	foreign := func(at puzzle.Point) bool {
		return slices.ContainsFunc(others, func(l lattice.Lattice) bool { return l.Covers(s.mesh.Place(at)) })
	}
	s.votes = slices.DeleteFunc(s.votes, func(v network.SpotVote) bool { return foreign(v.Centre) })
	for c := range s.answers.All() {
		// Where the picture ends at a line, the network can only guess. The scene says how much room there is.
		if foreign(c.Centre()) || s.outside(s.mesh.Place(c.Centre()), 0.3) {
			setLogit(s.chances(c, "cell", scene.Place), logit(0))
		}
	}
	on := puzzle.MapGrid(s.answers, func(c puzzle.Cell, _ network.Cell) bool { return s.onChance(c) > 0.5 })
	areas := on.Areas(func(is bool) bool { return is }, nil)
	slices.SortStableFunc(areas, func(a, b []puzzle.Cell) int { return len(b) - len(a) })
	var boards [][]puzzle.Cell
	for _, area := range areas {
		proposed := 0
		for _, c := range area {
			if s.Lattice.Cells.At(c.Add(-s.origin.Row, -s.origin.Col)) {
				proposed++
			}
		}
		i := slices.IndexFunc(boards, func(board []puzzle.Cell) bool { return lattice.Interlock(board, area) })
		switch {
		case i >= 0 && (proposed > 0 || len(area) >= lattice.LeastCells):
			boards[i] = append(boards[i], area...)
		case proposed >= lattice.LeastCells/2 && len(area) >= lattice.LeastCells:
			boards = append(boards, area)
		}
	}
	return boards
}

// fit returns the survey of one board on the flat one. It is settled if another look would see no more.
func (s *Survey) fit(cells []puzzle.Cell) (fitted *Survey, settled, ok bool) {
	const nearEnough, smallest = 0.14, 8 // a share of a cell, and the cells of a ring
	copied := *s
	copied.Lattice, ok = lattice.New(cells, s.sightsOf(s.landmarks(cells)))
	first, last := scene.Bounds(cells)
	if !ok || len(cells) < smallest || first.Row == last.Row || first.Col == last.Col {
		return nil, false, false
	}
	copied.Lattice, copied.origin = copied.Lattice.Evened(), first
	moved := 0.0
	for _, c := range cells {
		for _, at := range []puzzle.Cell{c, c.Add(0, 1), c.Add(1, 0), c.Add(1, 1)} {
			was, is := s.mesh.Place(at.Corner()), copied.Lattice.Point(at.Add(-first.Row, -first.Col))
			moved = max(moved, math.Hypot(is.X-was.X, is.Y-was.Y))
		}
	}
	room := min(first.Row, first.Col, s.answers.Rows-1-last.Row, s.answers.Cols-1-last.Col)
	return &copied, room >= scene.Margin && moved <= nearEnough*s.pitch, true
}
