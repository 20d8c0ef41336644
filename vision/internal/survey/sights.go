package survey

import (
	"math"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/lattice"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// sightsOf says where some lattice points truly lie. The network tells small slips well, but falls short of large ones, which are measured.
func (s *Survey) sightsOf(points []puzzle.Cell) []lattice.Sight {
	const weight = 3 // of a measured sight
	told, measured := make([]lattice.Sight, len(points)), make([]lattice.Sight, len(points))
	gaps := 0
	for i, at := range points {
		shift := s.answers.At(at).Shift
		told[i] = lattice.Sight{At: at, Pixel: s.mesh.Place(at.Corner().Add(shift.X, shift.Y)), Weight: 1}
		measured[i] = told[i]
		for side, along := range map[puzzle.Direction]*float64{puzzle.Left: &shift.X, puzzle.Up: &shift.Y} {
			if off, ok := s.strayLine(at, side); ok {
				*along, measured[i].Weight = off, weight
			}
		}
		if middle, ok := s.dotNear(at); ok {
			shift, measured[i].Weight = middle, weight
			told[i] = lattice.Sight{At: at, Pixel: s.mesh.Place(at.Corner().Add(shift.X, shift.Y)), Weight: weight}
		}
		measured[i].Pixel = s.mesh.Place(at.Corner().Add(shift.X, shift.Y))
		if s.inGap(at) {
			gaps++
		}
	}
	if 3*gaps > len(points) { // The lines are the outlines of tiles, and belong beside the points.
		return told
	}
	return measured
}

// inGap reports whether the sides of a cell run between two lines, with none of their own.
func (s *Survey) inGap(at puzzle.Cell) bool {
	const reach, near, middle = 11, 2, 12 // pixels
	for _, side := range []puzzle.Direction{puzzle.Left, puzzle.Up} {
		var depths [3]float64 // before the side, on it and after it
		for across := -reach; across < reach; across++ {
			part := 1 + min(max(across/near, -1), 1)
			depths[part] = max(depths[part], s.ridge(at, side, middle, across))
		}
		if min(depths[0], depths[2]) > max(leastDepth, 3*depths[1]) {
			return true
		}
	}
	return false
}

// leastDepth is how much darker than its flanks a line is, in greys.
const leastDepth = 12

// strayLine returns how far from a lattice point, in cells, the line runs that should be the left or top of its cell.
// It reports false unless a line plainly runs there, all the way from the point as no figure does, and none through the point.
func (s *Survey) strayLine(at puzzle.Cell, side puzzle.Direction) (float64, bool) {
	const reach, near = 10, 2 // pixels
	along := puzzle.Down
	if side == puzzle.Up {
		along = puzzle.Right
	}
	var starts []int // of stretches of a quarter of a cell
	for _, half := range []struct {
		cell   puzzle.Cell
		starts []int
	}{{at, []int{2, 9}}, {at.Step(along.Opposite()), []int{-10, -17}}} {
		if s.lined(half.cell, side) > 0.5 && !s.isBlack(half.cell) && !s.isBlack(half.cell.Step(side)) {
			starts = append(starts, half.starts...)
		}
	}
	var deepest, own, off float64
	for across := -reach; across < reach && len(starts) > 0; across++ {
		least, mean := math.Inf(1), 0.0
		for _, start := range starts {
			depth := s.ridge(at, side, start, across)
			least, mean = min(least, depth), mean+depth/float64(len(starts))
		}
		if here := float64(across) + 0.5; math.Abs(here) < near {
			own = max(own, mean)
		} else if mean > deepest && least > mean/4 {
			deepest, off = mean, here
		}
	}
	return off / network.Pitch, deepest > max(leastDepth, 3*own)
}

// ridge returns how much darker a short stretch is than both its flanks. It lies along one side of a cell, some pixels from its corner.
func (s *Survey) ridge(at puzzle.Cell, side puzzle.Direction, start, across int) float64 {
	const length, flank = network.Pitch / 4, 4
	grey := func(across int) (mean float64) {
		for step := range length {
			x, y := across, start+step
			if side == puzzle.Up {
				x, y = y, x
			}
			mean += float64(s.flat.RGBAAt(at.Col*network.Pitch+x, at.Row*network.Pitch+y).G) / length
		}
		return mean
	}
	return min(grey(across-flank), grey(across+flank)) - grey(across)
}

func (s *Survey) isBlack(c puzzle.Cell) bool {
	return s.answers.Has(c) && s.chances(c, "cell", scene.Shade)[2] > 0.3
}
