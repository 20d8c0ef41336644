package survey

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Ice and other large shaded areas may have no lines. The network cannot see across them, so the rest of the board speaks for them.

// lined returns the chance that one side of a cell of the flat board has a line.
func (s *Survey) lined(c puzzle.Cell, side puzzle.Direction) float64 {
	if side == puzzle.Right || side == puzzle.Down {
		c = c.Step(side)
	}
	if !s.answers.Has(c) {
		return 0
	}
	return 1 - s.chances(c, [2]string{"top", "left"}[side%2], scene.Line)[0]
}

func (s *Survey) greyChance(c puzzle.Cell) float64 { return s.chances(c, "cell", scene.Shade)[1] }

// landmarks returns the corners of some cells at which lines meet or a dot stands, or all of them if few are so.
func (s *Survey) landmarks(cells []puzzle.Cell) []puzzle.Cell {
	var all, marked []puzzle.Cell
	seen := map[puzzle.Cell]bool{}
	for _, c := range cells {
		for _, at := range []puzzle.Cell{c, c.Add(0, 1), c.Add(1, 0), c.Add(1, 1)} {
			if !s.answers.Has(at) || seen[at] {
				continue
			}
			seen[at], all = true, append(all, at)
			across := max(s.lined(at, puzzle.Up), s.lined(at.Add(0, -1), puzzle.Up))
			down := max(s.lined(at, puzzle.Left), s.lined(at.Add(-1, 0), puzzle.Left))
			if max(min(across, down), s.chances(at, "point", scene.Dot)[1]) > 0.5 {
				marked = append(marked, at)
			}
		}
	}
	if 3*len(marked) < len(all) || len(marked) < 9 {
		return all
	}
	return marked
}

// followShading lets a grey area go on, within the board's rectangle, until a line or another colour ends it.
func (s *Survey) followShading() {
	const sure, alike = 0.9, 6 // a chance, and a difference of colour
	var on, queue []puzzle.Cell
	for _, c := range s.Lattice.Members() {
		if c = c.Add(s.origin.Row, s.origin.Col); s.onChance(c) > sure {
			if on = append(on, c); s.greyChance(c) > sure {
				queue = append(queue, c)
			}
		}
	}
	if len(queue) == 0 {
		return
	}
	first, last := scene.Bounds(on)
	for i := 0; i < len(queue); i++ {
		for _, side := range puzzle.Directions() {
			c, n := queue[i], queue[i].Step(side)
			within := first.Row <= n.Row && n.Row <= last.Row && first.Col <= n.Col && n.Col <= last.Col
			if within && s.lined(c, side) < 0.5 && !slices.Contains(queue, n) && groundOf(s.flat, c).halves[side].distance(groundOf(s.flat, n).halves[side.Opposite()]) <= alike {
				copy(s.chances(n, "cell", scene.Shade), s.chances(c, "cell", scene.Shade))
				setLogit(s.chances(n, "cell", scene.Place), logit(max(s.onChance(c), s.onChance(n))))
				queue = append(queue, n)
			}
		}
	}
}
