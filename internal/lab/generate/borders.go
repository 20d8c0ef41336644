package generate

import "github.com/gridlens/gridlens/puzzle"

// narrowRegions is narrow for a genre whose only clues are its regions: it moves their borders near where answers differ.
func (m *maker) narrowRegions(s *sketch, regions puzzle.Regions) puzzle.Spec {
	const tries, counted = 300, 8
	solve := func(regions puzzle.Regions, limit int) []puzzle.Answer {
		s.Regions = puzzle.FormatRegions(regions)
		return m.answers(s.spec(), limit)
	}
	answers := solve(regions, counted)
	for try := 0; try < tries && len(answers) > 1; try++ {
		i := m.IntN(len(answers) - 1)
		places, moved := answers[i].Differences(answers[i+1]), regions.Clone()
		c := places[m.IntN(len(places))]
		if near := regions.Neighbours(c); m.IntN(3) == 0 {
			c = near[m.IntN(len(near))]
		}
		if !handOver(moved, c) {
			continue
		}
		if found := solve(moved, min(len(answers)+1, counted)); len(found) > 0 && len(found) <= len(answers) {
			regions, answers = moved, found
		}
	}
	s.Regions = puzzle.FormatRegions(regions)
	return s.spec()
}
