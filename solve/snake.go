package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Snake states a Snake puzzle.
func Snake(p *puzzle.Snake) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		shaded := m.newShading(p.Parts.Rows, p.Parts.Cols)
		m.snakeBody(shaded, p.Parts)
		if p.FirstSeen {
			for place, n := range p.Sides.All(shaded.Rows, shaded.Cols) {
				if n >= 0 {
					m.clue("number", func() {
						m.saying(rule{name: "first-seen", says: "the nearest run that the {n} {at} sees has {n} cell{s}", n: n}, place.Lane...)
						m.firstSeen(n, shaded.Pick(place.Lane))
					}, place.Cell)
				}
			}
		} else {
			m.shadedCounts(shaded, p.Sides, "snake cell{s}")
		}
		regions := puzzle.RegionCells(p.Regions)
		for c, region := range p.Regions.All() {
			if n := p.Numbers.At(c); n >= 0 {
				m.clue("number", func() {
					cells := regions[region-1]
					m.fill(quota{name: "region-count", of: "the region of the {n} {at}", n: n, things: "snake cell{s}"}, shaded.Pick(cells), cells...)
				}, c)
			}
		}
		m.shadingVariants(p.Variants, shaded)
		if p.Optimize {
			m.maximize(m.countCells(shaded))
		}
	}}
}

// snakeBody makes the shaded cells one path that fits the circles and never touches itself.
func (m *model) snakeBody(shaded puzzle.Grid[sat.Lit], parts puzzle.Grid[puzzle.SnakePart]) {
	endsGiven := !m.switchable && len(parts.Where(func(part puzzle.SnakePart) bool { return part == puzzle.SnakeEnd })) == 2
	var ends []sat.Lit
	for c, here := range shaded.All() {
		part := parts.At(c)
		end := sat.Const(part == puzzle.SnakeEnd)
		if !endsGiven {
			end = m.NewLit()
		}
		ends = append(ends, end)
		if part != 0 {
			m.clue("circle", func() {
				m.saying(rule{name: "circle", says: "the snake passes or ends on the circle {at}", weight: printed})
				m.require(here)
				m.same(end, sat.Const(part == puzzle.SnakeEnd))
			}, c)
		}
		m.AddIf(end, here)
		// An end stands in for one of a cell's two neighbours.
		m.when(here, func() {
			goesOn := rule{name: "loose-end", says: "the snake {at} must go on both ways, or one way from an end"}
			m.betweenAs(goesOn, rule{name: "fork", says: "the snake cannot fork or touch itself {at}", weight: basic}, 2, 2, append(shaded.Pick(shaded.Neighbours(c)), end), c)
		})
	}
	m.under(rule{name: "ends", says: "the snake has two ends", weight: basic}, func() { m.exactly(2, ends...) })
	m.noCheckerboard(shaded, rule{name: "touching", says: "the snake cannot touch itself at a corner in the 2×2 block {at}"})
	m.noFullSquare(shaded, "snake") // Implied: it would be a ring.
	m.allJoined(shaded, "snake cells")
}

// firstSeen requires the first run of shaded cells in a lane to have a length, which is 0 if there is none.
func (m *model) firstSeen(length int, lane []sat.Lit) {
	if length == 0 {
		m.exactly(0, lane...)
		return
	}
	m.require(lane...)
	gap := m.Run(len(lane), sat.Negated(lane)...)
	beyond := slices.Concat(lane, make([]sat.Lit, length)) // False past the edge
	for i, first := range lane {
		m.when(m.And(gap.AtLeast(i), first), func() {
			m.exactly(length, beyond[i:i+length]...)
			m.forbid(beyond[i+length])
		})
	}
}
