package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("lits", recipe{attempt: lits})
}

// lits grows its regions from pieces that are packed so closely that they have little room to move.
func lits(m *maker) puzzle.Spec {
	const side, fewest = 8, 10
	for {
		if pieces := packTetrominoes(m, side); len(puzzle.RegionCells(pieces)) >= fewest {
			return m.narrowRegions(newSketch("lits", side), m.grow(pieces, pieces.Where(func(n int) bool { return n != 0 })))
		}
	}
}

// packTetrominoes adds pieces by the rules of LITS until no more fit, and numbers them.
func packTetrominoes(m *maker, side int) puzzle.Regions {
	type piece struct {
		letter int // from 1
		cells  []puzzle.Cell
	}
	var all []piece
	for i, shape := range new(puzzle.LITS).Shapes() {
		for cells := range puzzle.Placements(puzzle.NewGrid(side, side, true), shape.Orientations()...) {
			all = append(all, piece{i + 1, cells})
		}
	}
	m.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	pieces, letters := puzzle.NewGrid(side, side, 0), puzzle.NewGrid(side, side, 0)
	for n := 1; ; n++ {
		i := slices.IndexFunc(all, func(p piece) bool {
			joined := n == 1
			shaded := func(c puzzle.Cell) bool { return letters.At(c) != 0 || slices.Contains(p.cells, c) }
			for _, c := range p.cells {
				for _, d := range puzzle.Directions() {
					next := c.Step(d)
					pool := shaded(next) && shaded(next.Step(d.Turn(1))) && shaded(c.Step(d.Turn(1)))
					if pool || letters.At(c) != 0 || letters.At(next) == p.letter {
						return false
					}
					joined = joined || letters.At(next) != 0
				}
			}
			return joined
		})
		if i < 0 {
			return pieces
		}
		for _, c := range all[i].cells {
			pieces.Set(c, n)
			letters.Set(c, all[i].letter)
		}
	}
}
