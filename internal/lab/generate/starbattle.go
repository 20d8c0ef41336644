package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("star-battle", recipe{attempt: starBattle})
}

// starBattle starts from random regions with an answer, and spoils each rival
// answer by handing the cell of one of its stars to another region.
func starBattle(m *maker) puzzle.Spec {
	const side = 10
	regions := m.regions(side, side, side)
	s := newSketch("star-battle", side)
	s.Stars, s.Regions = 2, puzzle.FormatRegions(regions)
	kept := m.answer(s.spec())
	for range 200 {
		var rivals []puzzle.Cell
		for _, a := range m.answers(s.spec(), 2) {
			rivals = append(rivals, slices.DeleteFunc(a.Differences(kept), func(c puzzle.Cell) bool {
				return kept.Cells.At(c) == puzzle.StarToken
			})...)
		}
		m.Shuffle(len(rivals), func(i, j int) { rivals[i], rivals[j] = rivals[j], rivals[i] })
		if !slices.ContainsFunc(rivals, func(c puzzle.Cell) bool { return handOver(regions, c) }) {
			break
		}
		s.Regions = puzzle.FormatRegions(regions)
	}
	return s.spec()
}

// handOver gives a cell to a neighbouring region, if its own stays in one piece.
func handOver(regions puzzle.Regions, c puzzle.Cell) bool {
	own := regions.At(c)
	for _, n := range regions.Neighbours(c) {
		regions.Set(c, regions.At(n))
		if regions.At(c) != own && len(regions.Areas(func(region int) bool { return region == own }, nil)) == 1 {
			return true
		}
	}
	regions.Set(c, own)
	return false
}
