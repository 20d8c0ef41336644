package network

import (
	"image"
	"math"
)

var finder = load("finder", "output")

// The finder knows boards whose cells are from LeastPitch to 2.7 times as many pixels wide.
const (
	LeastPitch = 10.5
	// VoteSpacing is the distance between the pixels that vote.
	VoteSpacing = 8
)

// Vote is one pixel's opinion of the cell that it lies in. Positions are in pixels, as x + iy.
type Vote struct {
	From         complex128
	Chance       float64    // that it lies in a board's cell at all
	Neighbours   [4]float64 // the chance that the board goes on up, right, down and left
	Centre       complex128
	Across, Down complex128 // the cell's sides
}

// IslandVote is one pixel's opinion of the numbered circle that it lies in, where that stands in no cell.
type IslandVote struct {
	Chance, Radius float64
	Centre         complex128
}

// Votes returns the opinions of the pixels that may lie in a cell, or in an island.
func Votes(picture *image.RGBA) (votes []Vote, islands []IslandVote) {
	const least = 0.25
	m := finder()
	out := m.Run(planesOf(picture, 2*VoteSpacing))[0]
	cell, neighbour, island := m.Temperatures["cell"], m.Temperatures["neighbour"], m.Temperatures["island"]
	for y := range (picture.Rect.Dy() + VoteSpacing - 1) / VoteSpacing {
		for x := range (picture.Rect.Dx() + VoteSpacing - 1) / VoteSpacing {
			chance := func(plane int, temperature float64) float64 {
				return 1 / (1 + math.Exp(-out.At(plane, y, x)/temperature))
			}
			vector := func(plane int) complex128 { return VoteSpacing * complex(out.At(plane, y, x), out.At(plane+1, y, x)) }
			v := Vote{From: complex(float64(VoteSpacing*x)+0.5, float64(VoteSpacing*y)+0.5), Chance: chance(0, cell)}
			if odds := chance(11, island); odds >= least {
				islands = append(islands, IslandVote{odds, max(VoteSpacing*out.At(14, y, x), 1), v.From + vector(12)})
			}
			if v.Chance < least {
				continue
			}
			for d := range v.Neighbours {
				v.Neighbours[d] = chance(1+d, neighbour)
			}
			v.Centre, v.Across, v.Down = v.From+vector(5), vector(7), vector(9)
			votes = append(votes, v)
		}
	}
	return votes, islands
}
