package survey

import (
	"math"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/lattice"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// sightOf says where a lattice point truly lies. The network tells small slips well, but falls short of large ones, which are measured.
func (s *Survey) sightOf(at puzzle.Cell) lattice.Sight {
	const measured = 3 // the weight of such a sight
	shift, weight := s.answers.At(at).Shift, 1.0
	if off, ok := s.strayLine(at, puzzle.Left); ok {
		shift.X, weight = off, measured
	}
	if off, ok := s.strayLine(at, puzzle.Up); ok {
		shift.Y, weight = off, measured
	}
	return lattice.Sight{At: at, Pixel: s.mesh.Place(at.Corner().Add(shift.X, shift.Y)), Weight: weight}
}

// strayLine returns how far from a lattice point, in cells, the line runs that should be the left or top of its cell.
// It reports false unless a line plainly runs there, all the way from the point as no figure does, and none through the point.
func (s *Survey) strayLine(at puzzle.Cell, side puzzle.Direction) (float64, bool) {
	const reach, near, leastDepth = 10, 2, 12 // pixels, and a difference of grey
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
