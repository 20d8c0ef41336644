package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("hashi", recipe{attempt: hashi})
}

// hashi grows networks until one has an island in every row and column, since print cannot show an empty one.
func hashi(m *maker) puzzle.Spec {
	const side = 9
	for {
		ends := m.archipelago(side)
		if !slices.ContainsFunc(ends.Lanes(), func(lane []puzzle.Cell) bool { return slices.Max(ends.Pick(lane)) == puzzle.NoClue }) {
			s := newSketch("hashi", side)
			s.writeNumbers(ends)
			return s.spec()
		}
	}
}

// archipelago returns the numbers of a random network in which no two islands are side by side.
func (m *maker) archipelago(side int) puzzle.Grid[int] {
	ends, spanned := puzzle.NewGrid(side, side, puzzle.NoClue), puzzle.NewGrid(side, side, false)
	islands := []puzzle.Cell{{Row: m.IntN(side), Col: m.IntN(side)}}
	ends.Set(islands[0], 0)
	isIsland := func(c puzzle.Cell) bool { return ends.At(c) != puzzle.NoClue }
	for range 8 * side * side {
		from := islands[m.IntN(len(islands))]
		ray, length := ends.Ray(from, puzzle.Direction(m.IntN(4))), 2+m.IntN(3)
		if length > len(ray) || slices.Contains(spanned.Pick(ray[:length]), true) {
			continue
		}
		over, to := ray[:length-1], ray[length-1]
		if slices.ContainsFunc(slices.Concat(over, ends.Neighbours(to)), isIsland) || isIsland(to) && m.IntN(4) > 0 {
			continue
		}
		if !isIsland(to) {
			islands = append(islands, to)
			ends.Set(to, 0)
		}
		for _, c := range over {
			spanned.Set(c, true)
		}
		count := 1 + m.IntN(2)
		ends.Set(from, ends.At(from)+count)
		ends.Set(to, ends.At(to)+count)
	}
	return ends
}
