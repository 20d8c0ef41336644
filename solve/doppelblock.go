package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Doppelblock states a Doppelblock puzzle.
func Doppelblock(p *puzzle.Doppelblock) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		size := p.Givens.Rows
		shaded := m.newLits(size, size)
		m.showTokens(shaded, puzzle.Shaded, whenTrue)
		values := puzzle.MapGrid(m.latinSquare(p.Givens, size-2), func(c puzzle.Cell, digits []sat.Lit) value {
			v := value{lits: digits, none: shaded.At(c)}
			m.oneOf(c, append([]sat.Lit{v.none}, digits...))
			m.showValue(c, v)
			if p.Blocks.At(c) {
				m.clue("shaded cell", func() { m.require(v.none) }, c)
			}
			return v
		})
		for _, lane := range shaded.Lanes() {
			m.fill(quota{name: "two-blocks", of: "{area}", n: 2, things: "shaded cell{s}", limit: basic}, shaded.Pick(lane), lane...)
		}
		for place, sum := range p.Sums.All(size, size) {
			if sum >= 0 {
				m.clue("sum", func() {
					m.saying(rule{name: "sum", says: "the digits between the shaded cells of {area} add up to {n}", n: sum}, place.Lane...)
					m.sumBetweenBlocks(values.Pick(place.Lane), sum)
				}, place.Cell)
			}
		}
		m.variants(p.Variants, size, size, values.At)
	}}
}

// sumBetweenBlocks chooses a place for the two blocks, and a set of digits to fill the gap between them.
func (m *model) sumBetweenBlocks(lane []value, sum int) {
	highest := len(lane) - 2
	sets, few := digitSets(sum, highest, 0, highest)
	inside, ofWidth := m.blockGaps(lane, func(width int) bool {
		return width*(width+1)/2 <= sum && sum <= width*(2*highest+1-width)/2
	})
	counted := append([]sat.Lit{sat.False}, m.NewLits(highest)...)
	var amounts []sat.Int
	for digit := 1; digit <= highest; digit++ {
		for i, v := range lane {
			m.require(v.is(digit).Not(), inside[i].Not(), counted[digit])
			m.require(v.is(digit).Not(), inside[i], counted[digit].Not())
		}
		amounts = append(amounts, sat.Unary(0, slices.Repeat(counted[digit:digit+1], digit)...))
	}
	if !few {
		m.sumIs(sum, amounts...)
		return
	}
	ofSize := make([][]sat.Lit, len(ofWidth))
	for i, chosen := range m.oneDigitSet(counted, sets) {
		ofSize[len(sets[i])] = append(ofSize[len(sets[i])], chosen)
		m.require(chosen.Not(), ofWidth[len(sets[i])])
	}
	for width, lit := range ofWidth {
		m.require(append(ofSize[width], lit.Not())...)
	}
}

// blockGaps chooses two shaded cells with a gap of an allowed width.
// It tells which cells are in the gap, and which width it has.
func (m *model) blockGaps(lane []value, allowed func(width int) bool) (inside, ofWidth []sat.Lit) {
	covering, ending := make([][]sat.Lit, len(lane)), make([][]sat.Lit, len(lane))
	for width := range len(lane) - 1 {
		var gaps []sat.Lit
		for left := 0; allowed(width) && left+width+1 < len(lane); left++ {
			right := left + width + 1
			gap := m.And(lane[left].none, lane[right].none)
			gaps, ending[left], ending[right] = append(gaps, gap), append(ending[left], gap), append(ending[right], gap)
			for i := left + 1; i < right; i++ {
				covering[i] = append(covering[i], gap)
			}
		}
		ofWidth = append(ofWidth, m.Or(gaps...))
	}
	m.require(ofWidth...)
	for i, v := range lane {
		inside = append(inside, m.Or(covering[i]...))
		m.forbid(inside[i], v.none)
		m.require(append(ending[i], v.none.Not())...)
	}
	return inside, ofWidth
}
