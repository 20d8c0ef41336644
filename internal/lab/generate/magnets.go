package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("magnets",
		recipe{attempt: magnets(10, false)},
		recipe{optimize: true, attempt: magnets(8, true)},
	)
}

// magnets needs an even size.
func magnets(size int, optimize bool) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		spec := puzzle.Spec{
			Genre: "magnets", Grid: puzzle.FormatGrid(puzzle.NewGrid(size, size, puzzle.Empty)),
			Regions: puzzle.FormatRegions(m.dominoes(size)),
		}
		poles := m.fillMagnets(spec)
		counts := addOutsideClues(&spec, size, size, func(lane []puzzle.Cell) string {
			count := map[string]int{}
			for _, token := range poles.Pick(lane) {
				count[token]++
			}
			return fmt.Sprintf("%d/%d", count[puzzle.Poles()[0]], count[puzzle.Poles()[1]])
		}, puzzle.Up, puzzle.Left)
		current := func() puzzle.Spec {
			s := spec
			s.Top, s.Left = strings.ReplaceAll(s.Top, ".", "./."), strings.ReplaceAll(s.Left, ".", "./.")
			return s
		}
		if optimize {
			return m.leaveToOptimizer(current, counts...)
		}
		return m.thin(current, counts...)
	}
}

// fillMagnets returns a random answer with every magnet added that still fits, as a printed puzzle has few empty dominoes.
func (m *maker) fillMagnets(spec puzzle.Spec) puzzle.Grid[string] {
	p, ok := m.parse(spec)
	poles := m.answer(spec).Cells
	if !ok || poles.Rows == 0 {
		return poles
	}
	for _, domino := range puzzle.RegionCells(p.Puzzle.(*puzzle.Magnets).Dominoes) {
		for range 2 {
			slices.Reverse(domino)
			clash := func(i int) bool { return slices.Contains(poles.Pick(poles.Neighbours(domino[i])), puzzle.Poles()[i]) }
			if poles.At(domino[0]) == puzzle.Empty && !clash(0) && !clash(1) {
				poles.Set(domino[0], puzzle.Poles()[0])
				poles.Set(domino[1], puzzle.Poles()[1])
			}
		}
	}
	return poles
}

// dominoes lays dominoes in rows, and then turns random pairs that form a square.
func (m *maker) dominoes(size int) puzzle.Regions {
	tiles := puzzle.MapGrid(puzzle.NewGrid(size, size, 0), func(c puzzle.Cell, _ int) int { return (c.Row*size+c.Col)/2 + 1 })
	for range 40 * size * size {
		c := puzzle.Cell{Row: m.IntN(size - 1), Col: m.IntN(size - 1)}
		first, last, right, below := tiles.At(c), tiles.At(c.Add(1, 1)), tiles.At(c.Add(0, 1)), tiles.At(c.Add(1, 0))
		if right == first && below == last || right == last && below == first {
			tiles.Set(c.Add(0, 1), below)
			tiles.Set(c.Add(1, 0), right)
		}
	}
	return tiles
}
