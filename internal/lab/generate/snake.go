package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("snake",
		recipe{attempt: snake},
		recipe{variant: "clone", attempt: snakeClone},
		recipe{variant: "first-seen", attempt: snakeFirstSeen},
		recipe{variant: "regions", attempt: snakeRegions},
		recipe{variant: "regions", optimize: true, attempt: snakeRegionsOptimizer},
	)
}

func snake(m *maker) puzzle.Spec {
	s, a := snakeWithEnds(m, 10)
	return m.thin(s.spec, s.countLanes(a)...)
}

func snakeClone(m *maker) puzzle.Spec {
	s, a := snakeWithEnds(m, 10, "clone")
	m.addClones(&s.Spec, shadingValues(a), 3)
	return m.thin(s.spec, s.countLanes(a)...)
}

func snakeFirstSeen(m *maker) puzzle.Spec {
	s, a := snakeWithEnds(m, 9, "first-seen")
	return m.thin(s.spec, addOutsideClues(&s.Spec, a.Cells.Rows, a.Cells.Cols, func(lane []puzzle.Cell) string {
		tokens := append(a.Cells.Pick(lane), puzzle.Empty)
		start := max(slices.Index(tokens, puzzle.Shaded), 0)
		return strconv.Itoa(slices.Index(tokens[start:], puzzle.Empty))
	}, puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left)...)
}

func snakeRegions(m *maker) puzzle.Spec { return m.thinned(snakeRegionsSketch(m)) }

func snakeRegionsOptimizer(m *maker) puzzle.Spec { return m.optimizerOf(snakeRegionsSketch) }

func snakeRegionsSketch(m *maker) *sketch {
	const side = 9
	s, a := snakeWithEnds(m, side)
	regions := m.regions(side, side, 18)
	s.Variants, s.Regions = []string{"regions"}, puzzle.FormatRegions(regions)
	for _, cells := range puzzle.RegionCells(regions) {
		if i := slices.Index(s.clues.Pick(cells), puzzle.Empty); i >= 0 {
			s.toggles = append(s.toggles, func(present bool) {
				s.clues.Set(cells[i], puzzle.Empty)
				if present {
					s.clues.Set(cells[i], strconv.Itoa(countShaded(a, cells)))
				}
			})
			s.toggles[len(s.toggles)-1](true)
		}
	}
	return s
}

// snakeWithEnds returns a long snake, and a board that shows only its ends.
func snakeWithEnds(m *maker, side int, variants ...string) (*sketch, puzzle.Answer) {
	s := newSketch("snake", side, variants...)
	a := m.shading(s, 0.42)
	for _, c := range shadedCells(a) {
		if countShaded(a, a.Cells.Neighbours(c)) == 1 {
			s.clues.Set(c, "@")
		}
	}
	return s, a
}
