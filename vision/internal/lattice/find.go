package lattice

import (
	"context"
	"image"
	"maps"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// Searching starts at a level with at most this many pixels, and a smaller picture than the least is enlarged.
const (
	mostSearchPixels   = 6_000_000
	leastSearchPixels  = 250_000
	mostThoroughPixels = 2_000_000
)

// growthPitch is the least pitch, in pixels, that a lattice is grown at if the picture allows.
const growthPitch = 24

// roughest is how far, in cells, a typical node may lie off its lines. Only letters that happen to line up go further.
const roughest = 0.03

// search is the hunt for lattices on one picture.
type search struct {
	found  []Lattice
	levels []cv.Level
	// trodden holds the nodes of earlier growths by place and pitch, so that no lattice is grown twice, good or bad.
	trodden map[footprint][]vec
}

type footprint struct {
	octave, x, y int
	dotted       bool
}

func footprintOf(f frame, dotted bool) footprint {
	octave := math.Round(2 * math.Log2(f.pitch()))
	size := 2 * math.Exp2(octave/2)
	return footprint{int(octave), int(real(f.at) / size), int(imag(f.at) / size), dotted}
}

// lead is a seed with its phases, in pixels of the original picture.
type lead struct{ crossing, dot frame }

// Find returns the lattices of a picture with dark ink, in no particular order.
func Find(ctx context.Context, pyramid []cv.Level) []Lattice {
	levels := slices.DeleteFunc(slices.Clone(pyramid), func(l cv.Level) bool { return len(l.Image.Pix) > mostSearchPixels })
	if len(levels) == 0 || min(cv.Size(levels[0].Image)) < 2*leastPitch {
		return nil
	}
	if first := levels[0]; len(first.Image.Pix) < leastSearchPixels {
		width, height := cv.Size(first.Image)
		levels = slices.Insert(levels, 0, cv.Level{Image: cv.Resize(first.Image, 2*width, 2*height), Scale: 2 * first.Scale})
	}
	smooth := make([]cv.Level, max(len(levels)-1, 1))
	for i := range smooth {
		smooth[i] = cv.Level{Image: cv.Blur(levels[i].Image, 0.6), Scale: levels[i].Scale}
	}
	s := search{levels: smooth, trodden: map[footprint][]vec{}}
	var leads, waiting []lead
	// Coarse levels go first: they are cheap, and what they find spares the finer ones.
	for i, ridge := range slices.Backward(ridges(levels)) {
		level := levels[i]
		if len(level.Image.Pix) > mostThoroughPixels && len(s.found) > 0 {
			break // Beside larger boards, one with cells this small is an illustration.
		}
		for _, seed := range findSeeds(ridge, func(p vec) bool { return s.covers(scaled(p, 1/level.Scale), 0, 2.2*mostPitch/level.Scale, true) }) {
			if ctx.Err() != nil {
				return nil
			}
			if !s.knows(seed.scaled(1 / level.Scale)) {
				crossing, dot := seed.phases(ridge)
				l := lead{crossing.scaled(1 / level.Scale), dot.scaled(1 / level.Scale)}
				s.follow(l.crossing, false)
				leads = append(leads, l)
			}
		}
		// Lines outrank dots, since crossings and the middles of lines pass for dots too; so dots wait for the next level.
		s.followDots(ctx, waiting)
		waiting, leads = leads, nil
	}
	s.followDots(ctx, waiting)
	return s.found
}

func (s *search) followDots(ctx context.Context, leads []lead) {
	for _, l := range leads {
		between := frame{l.dot.point(0.5, 0.5), l.dot.u, l.dot.v} // Digits may have outweighed the dots.
		for _, f := range []frame{l.dot, between} {
			if ctx.Err() == nil && !s.covers(f.at, 0.3*f.pitch(), 1e9, false) {
				s.follow(f, true)
			}
		}
	}
}

// covers reports whether a position lies in a lattice with a pitch in the range; if deep, a cell or more inside one of lines and square cells.
func (s *search) covers(p vec, least, most float64, deep bool) bool {
	return slices.ContainsFunc(s.found, func(l Lattice) bool {
		pitch := l.Pitch()
		steps := []vec{0}
		if deep {
			steps = []vec{0, 1, -1, 1i, -1i}
		}
		return least <= pitch && pitch <= most && (!deep || !l.Dotted && l.squareness() > 0.8) && !slices.ContainsFunc(steps, func(step vec) bool {
			return !l.Covers(puzzle.Point{X: real(p) + pitch*real(step), Y: imag(p) + pitch*imag(step)})
		})
	})
}

// knows reports whether a lattice already accounts for a seed.
func (s *search) knows(f frame) bool { return s.covers(f.at, f.pitch()/4.5, 1.25*f.pitch(), true) }

// worn reports whether two growths have been at a lattice point. A second may get past what stopped the first.
func (s *search) worn(f frame, dotted bool) bool {
	visits := 0
	for _, at := range s.trodden[footprintOf(f, dotted)] {
		if cmplx.Abs(at-f.at) < 0.2*f.pitch() {
			visits++
		}
	}
	return visits >= 2
}

// follow grows a lattice from a frame and keeps it if it is a board.
func (s *search) follow(f frame, dotted bool) {
	if s.worn(f, dotted) {
		return
	}
	level := cv.Coarsest(s.levels, growthPitch/f.pitch())
	g := sprout(level.Image, f.scaled(level.Scale), dotted)
	if g == nil {
		return
	}
	first := g.nodes[puzzle.Cell{}].scaled(1 / level.Scale)
	// Within a board of larger cells, a finer lattice must have crossings of its own.
	if s.worn(first, dotted) || !dotted && s.covers(first.at, 1.7*f.pitch(), 4.5*f.pitch(), false) && !g.repeats(first.scaled(level.Scale)) {
		return
	}
	g.grow()
	for _, n := range g.nodes {
		there := n.scaled(1 / level.Scale)
		key := footprintOf(there, dotted)
		s.trodden[key] = append(s.trodden[key], there.at)
	}
	cells := g.outline()
	if cells == nil {
		// The lines of a drawn loop, between the board's own, make a lattice of half the pitch.
		for i := 0; i < 4 && g.board && !dotted && len(g.nodes) > 100; i++ {
			s.follow(frame{first.point(float64(i%2), float64(i/2)), 2 * first.u, 2 * first.v}, false)
		}
		return
	}
	if g.complete(cells) > roughest {
		return
	}
	l := g.lattice(cells, level.Scale)
	s.admit(l)
	// Every second or third line makes a lattice too, and a coarse level sees only that.
	middle := puzzle.Cell{Row: l.Cells.Rows / 2, Col: l.Cells.Cols / 2}.Corner()
	at := vecOf(l.Mesh.Place(middle))
	whole := frame{at, vecOf(l.Mesh.Place(middle.Add(1, 0))) - at, vecOf(l.Mesh.Place(middle.Add(0, 1))) - at}
	parts := []frame{{at, whole.u / 2, whole.v / 2}, {at, whole.u / 3, whole.v / 3}}
	if dotted { // So do the diagonals of dots.
		parts = append(parts, upright(frame{at, (whole.u + whole.v) / 2, (whole.u - whole.v) / 2}))
	}
	if dotted { // Faint lines may show only where they cross.
		s.follow(whole, false)
	}
	for _, part := range parts {
		if part.pitch()*s.levels[0].Scale >= leastPitch && g.repeats(part.scaled(level.Scale)) {
			s.follow(part, dotted)
		}
	}
}

// repeats reports whether the lattice's marks are also at the points around a frame with shorter steps.
func (g *growth) repeats(f frame) bool {
	found := 0
	for _, step := range []vec{f.u, f.v, -f.u, -f.v} {
		if n := g.measure(frame{f.at + step, f.u, f.v}); n != nil && (g.dotted || slices.Min(n.arms[:]) >= g.threshold/2) {
			found++
		}
	}
	return found >= 2
}

func (g *growth) lattice(cells cellSet, scale float64) Lattice {
	box := cells.bounds()
	drawn, inner := 1.0, 1.0
	for c := range cells {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if cells[c.Step(d)] {
				if inner++; g.dotted || g.side(c, d) >= g.threshold {
					drawn++
				}
			}
		}
	}
	clean := 1.0
	if !g.dotted {
		clean = max(1-2.5*g.printedOver(slices.Collect(maps.Keys(cells))), 0.3)
	}
	return Lattice{
		quality: drawn / inner * clean,
		Dotted:  g.dotted,
		Cells:   cells.grid(box),
		Mesh: meshOf(box.Dy(), box.Dx(), func(p puzzle.Cell) puzzle.Point {
			at := g.nodes[p.Add(box.Min.Y, box.Min.X)].at
			return puzzle.Point{X: real(at) / scale, Y: imag(at) / scale}
		}),
	}
}

func (s cellSet) grid(box image.Rectangle) puzzle.Grid[bool] {
	return puzzle.MapGrid(puzzle.NewGrid(box.Dy(), box.Dx(), false), func(c puzzle.Cell, _ bool) bool { return s[c.Add(box.Min.Y, box.Min.X)] })
}

// admit adds a lattice unless a better one overlaps it, and drops the worse ones that do.
func (s *search) admit(l Lattice) {
	// Counting both area and cells prefers a Sudoku to its boxes, and a board to a speck of texture in it.
	worth := func(l Lattice) float64 { return float64(l.size()) * l.Pitch() * l.quality * l.squareness() }
	var kept []Lattice
	for _, other := range s.found {
		switch {
		case max(l.shareIn(other), other.shareIn(l)) < 0.25:
			kept = append(kept, other)
		case other.Dotted && !l.Dotted && other.shareIn(l) > 0.6:
		case other.Dotted == l.Dotted && other.Cells.Rows == l.Cells.Rows && other.Cells.Cols == l.Cells.Cols:
			if other.size() >= l.size() { // The same board twice: only a more complete outline is better.
				return
			}
		case worth(other) >= 0.995*worth(l), l.Dotted && !other.Dotted && l.shareIn(other) > 0.4:
			return
		}
	}
	kept = append(kept, l)
	s.found = kept
}
