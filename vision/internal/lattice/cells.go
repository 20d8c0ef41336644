package lattice

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// cell is the mean of the votes that agree on one cell.
type cell struct {
	centre, across, down complex128
	neighbours           [4]float64
	weight               float64 // of its votes in the mean
	support              float64 // their chances, as a share of what a cell of its size can get
}

func (c *cell) pitch() float64 { return math.Sqrt(max(area(c.across, c.down), 0)) }

func (c *cell) step(d puzzle.Direction) complex128 {
	return [4]complex128{-c.down, c.across, c.down, -c.across}[d]
}

// cellMap finds cells by where they are.
type cellMap map[image.Point][]*cell

const bucket = 16 // pixels, more than any distance that is searched

func bucketOf(at complex128) image.Point {
	return image.Pt(int(math.Floor(real(at)/bucket)), int(math.Floor(imag(at)/bucket)))
}

// nearest returns the cell whose middle is nearest a place and within reach of it, or nil.
func (m cellMap) nearest(at complex128, reach float64) (best *cell) {
	home := bucketOf(at)
	for i := range 9 {
		for _, c := range m[home.Add(image.Pt(i%3-1, i/3-1))] {
			if distance := cmplx.Abs(c.centre - at); distance < reach {
				best, reach = c, distance
			}
		}
	}
	return best
}

// gather pools votes into cells, best supported first.
func gather(votes []network.Vote) ([]*cell, cellMap) {
	const leastSupport = 0.3
	pitch := func(v network.Vote) float64 { return math.Sqrt(max(area(v.Across, v.Down), 1)) }
	// A pixel near the middle of its cell knows best where that is.
	weight := func(v network.Vote) float64 {
		return v.Chance * max(1-1.3*cmplx.Abs(v.Centre-v.From)/pitch(v), 0.05)
	}
	slices.SortStableFunc(votes, func(a, b network.Vote) int { return cmp.Compare(weight(b), weight(a)) })
	var cells []*cell
	found := cellMap{}
	for _, v := range votes {
		c := found.nearest(v.Centre, 0.4*pitch(v))
		if c == nil {
			c = new(cell)
			cells, found[bucketOf(v.Centre)] = append(cells, c), append(found[bucketOf(v.Centre)], c)
		}
		c.weight += weight(v)
		share := weight(v) / c.weight
		c.centre += (v.Centre - c.centre) * complex(share, 0)
		c.across += (v.Across - c.across) * complex(share, 0)
		c.down += (v.Down - c.down) * complex(share, 0)
		for d, chance := range v.Neighbours {
			c.neighbours[d] += (chance - c.neighbours[d]) * share
		}
		c.support += v.Chance * math.Pow(network.VoteSpacing/pitch(v), 2)
	}
	weak := func(c *cell) bool { return c.support < leastSupport || c.pitch() < network.LeastPitch/2 }
	for home := range found {
		found[home] = slices.DeleteFunc(found[home], weak)
	}
	cells = slices.DeleteFunc(cells, weak)
	slices.SortStableFunc(cells, func(a, b *cell) int { return cmp.Compare(b.weight, a.weight) })
	return cells, found
}

// neighbour returns the cell one step away, if the two agree that they belong to one board.
func (m cellMap) neighbour(c *cell, d puzzle.Direction) *cell {
	const tolerance = 0.25 // of a cell
	reach := tolerance * c.pitch()
	n := m.nearest(c.centre+c.step(d), reach)
	if n == nil || c.neighbours[d]+n.neighbours[d.Opposite()] < 1 || max(cmplx.Abs(n.across-c.across), cmplx.Abs(n.down-c.down)) > reach {
		return nil
	}
	return n
}
