package solve

import "github.com/gridlens/gridlens/puzzle"

// Suguru states a Suguru puzzle.
func Suguru(p *puzzle.Suguru) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		regions := puzzle.RegionCells(p.Regions)
		sizeAt := func(c puzzle.Cell) int { return len(regions[p.Regions.At(c)-1]) }
		digits := puzzle.MapGrid(m.fillGroups(p.Givens, regions, "{area}", sizeAt), m.oneDigit)
		for _, pair := range digits.KingPairs() {
			if p.Regions.At(pair[0]) != p.Regions.At(pair[1]) {
				m.under(touchRule, func() { m.notPartners(digits.At(pair[0]), digits.At(pair[1]), equalValue) }, pair...)
			}
		}
	}}
}
