package vision

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/survey"
)

// tile is a blob seen as a group of cells.
type tile struct {
	box          image.Rectangle
	cells        puzzle.Grid[bool]
	origin, step puzzle.Point
}

func (t tile) pixel(p puzzle.Point) puzzle.Point {
	return t.origin.Add(p.X*t.step.X, p.Y*t.step.Y)
}

// withoutTiles drops the small or ragged lattices without text that lie near a blank board: they are its loose pieces.
func withoutTiles(surveys []*survey.Survey) []*survey.Survey {
	hasText := func(s *survey.Survey) bool {
		return slices.ContainsFunc(s.Spots, func(spot survey.Spot) bool { return spot.Kind.Best() == scene.Clue && s.Lattice.Cells.Has(spot.Cell()) })
	}
	return slices.DeleteFunc(slices.Clone(surveys), func(s *survey.Survey) bool {
		size := s.Lattice.Cells
		cells := len(s.Lattice.Members())
		return (cells <= 12 || cells < size.Rows*size.Cols) && !hasText(s) && slices.ContainsFunc(surveys, func(other *survey.Survey) bool {
			room := other.Lattice.Cells
			at, from, to := s.Lattice.Point(puzzle.Cell{}), other.Lattice.Point(puzzle.Cell{}), other.Lattice.Point(puzzle.Cell{Row: room.Rows, Col: room.Cols})
			near := math.Hypot(at.X-to.X, at.Y-to.Y) < 2*math.Hypot(from.X-to.X, from.Y-to.Y)
			return near && cells < len(other.Lattice.Members()) && !hasText(other) && isBare(other.Scenes()[0])
		})
	})
}

// isBare reports whether a board has nothing but plain lines within its frame.
func isBare(s *scene.Scene) bool {
	for c := range s.Cells(0) {
		bold := s.On(c.Step(puzzle.Right)) && s.At(scene.Side(c, puzzle.Right), scene.Line).Of(scene.Bold) > 0.95
		if bold || s.At(scene.In(c), scene.Shade).Best() == scene.Grey {
			return false
		}
	}
	return true
}

// tiles finds the loose groups of cells near the board. They share a size of cell, which need not be the board's.
func (s *surroundings) tiles() []mark.Tile {
	// Pale fill counts as ink here, and dashes are joined up.
	closed := cv.Close(s.dark, s.cell/7, s.cell/7)
	shapes := slices.DeleteFunc(blobsOf(closed, closed.Rect, s.faintInk()), func(b blob) bool {
		return 3*min(b.box.Dx(), b.box.Dy()) < s.cell || b.span() > max(s.frame.Dx(), s.frame.Dy())+s.cell
	})
	bodies := cv.New(cv.Size(s.dark))
	for _, b := range shapes {
		for _, p := range b.solid().pixels {
			bodies.Pix[bodies.PixOffset(p.X, p.Y)] = 1
		}
	}
	var best map[image.Rectangle]tile
	most := 0
	// A fraction of the true size fits as well, so a smaller one must explain clearly more.
	for size := 1.3 * float64(s.cell); size > 0.33*float64(s.cell); size *= 0.98 {
		fitted, area := map[image.Rectangle]tile{}, 0
		for _, b := range shapes {
			if t, ok := s.tileOf(b.box, bodies, size); ok {
				fitted[b.box], area = t, area+len(b.pixels)
			}
		}
		if area > most && (10*area > 12*most || size > 0.8*largestStep(best)) {
			best, most = fitted, area
		}
	}
	shapes = slices.DeleteFunc(shapes, func(b blob) bool { return best[b.box].box.Empty() })
	var found []tile
	for _, group := range flocks(shapes, func(a, b image.Rectangle) bool { return max(gap(a, b)) < 3*s.cell }) {
		if box := boundsOf(group); len(group) > len(found) && max(gap(s.frame, box)) < 5*s.cell && s.owns(box) {
			found = found[:0]
			for _, b := range group {
				found = append(found, best[b.box])
			}
		}
	}
	half := func(t tile) int { return (2*t.box.Min.Y + s.cell/2 - 2*s.frame.Min.Y) / s.cell }
	slices.SortFunc(found, func(a, b tile) int { return cmp.Or(half(a)-half(b), a.box.Min.X-b.box.Min.X) })
	return s.weighTiles(found)
}

// largestStep returns the largest size of cell among some tiles.
func largestStep(tiles map[image.Rectangle]tile) float64 {
	step := 0.0
	for _, t := range tiles {
		step = max(step, t.step.X)
	}
	return step
}

// tileOf cuts a box into cells of about a size, each of which must be either blank within or outside the body.
func (s *surroundings) tileOf(box image.Rectangle, bodies *image.Gray, size float64) (tile, bool) {
	rim := 0.04*size + 1
	width, height := float64(box.Dx())-2*rim, float64(box.Dy())-2*rim
	cols, rows := math.Round(width/size), math.Round(height/size)
	if min(rows, cols) < 1 || math.Abs(width/size-cols) > 0.12+0.04*cols || math.Abs(height/size-rows) > 0.12+0.04*rows {
		return tile{}, false
	}
	t := tile{box, puzzle.NewGrid(int(rows), int(cols), false), puzzle.Point{X: float64(box.Min.X) + rim, Y: float64(box.Min.Y) + rim}, puzzle.Point{X: width / cols, Y: height / rows}}
	for c := range t.cells.All() {
		from, to := t.pixel(c.Corner().Add(0.3, 0.3)), t.pixel(c.Corner().Add(0.7, 0.7))
		core := image.Rect(int(from.X), int(from.Y), int(to.X)+1, int(to.Y)+1)
		body, ink := histogramOf(bodies, core), histogramOf(s.dark, core)
		inside := body.quantile(0.15) == 1
		if inside != (body.quantile(0.85) == 1) || inside && (ink.quantile(0.88)-ink.quantile(0.2) > plainInk || ink.quantile(0.5) > 170) {
			return tile{}, false
		}
		t.cells.Set(c, inside)
	}
	return t, len(t.cells.Areas(func(in bool) bool { return in }, nil)) == 1
}

// weighTiles sorts the sides of all the tiles' cells into bold and thin.
func (s *surroundings) weighTiles(tiles []tile) []mark.Tile {
	var weighed []mark.Tile
	var weights []float64
	for _, t := range tiles {
		m := mark.Tile{At: s.cellOf(t.box.Min), Cells: t.cells}
		for c := range puzzle.NewGrid(t.cells.Rows+1, t.cells.Cols+1, false).All() {
			for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
				if c := c.Add(-1, -1); t.cells.At(c) || t.cells.At(c.Step(d)) {
					side := puzzle.Move{Cell: c, Direction: d}
					m.Sides, weights = append(m.Sides, mark.TileSide{Move: side}), append(weights, s.weightOf(t, side))
				}
			}
		}
		weighed = append(weighed, m)
	}
	thin, bold := quantile(weights, 0.05), quantile(weights, 0.95)
	for range 4 {
		split := (thin + bold) / 2
		thin = quantile(slices.DeleteFunc(slices.Clone(weights), func(w float64) bool { return w > split }), 0.5)
		bold = quantile(slices.DeleteFunc(slices.Clone(weights), func(w float64) bool { return w <= split }), 0.5)
	}
	for _, m := range weighed {
		for i := range m.Sides {
			if bold > 1.4*thin {
				m.Sides[i].Bold = 1 / (1 + math.Exp(16*(0.5-(weights[0]-thin)/(bold-thin))))
			}
			weights = weights[1:]
		}
	}
	return weighed
}

// weightOf adds up the ink across a side that is darker than the ground on either hand.
func (s *surroundings) weightOf(t tile, side puzzle.Move) float64 {
	var profile [25]float64
	corner := side.Cell.Step(side.Direction).Corner()
	for i := range profile {
		var samples []float64
		for along := 0.25; along < 0.76; along += 0.05 {
			x, y := 0.025*float64(i-len(profile)/2), along
			if side.Direction == puzzle.Down {
				x, y = y, x
			}
			p := t.pixel(corner.Add(x, y))
			samples = append(samples, cv.Sample(s.dark, p.X, p.Y))
		}
		profile[i] = quantile(samples, 0.3)
	}
	ground, weight := max(profile[0], profile[len(profile)-1]), 0.0
	for _, ink := range profile {
		weight += max(ink-ground, 0)
	}
	return weight
}
