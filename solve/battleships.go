package solve

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Battleships states a Battleships puzzle.
func Battleships(p *puzzle.Battleships) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		ship := m.newShading(p.Givens.Rows, p.Givens.Cols)
		for c, given := range p.Givens.All() {
			if given != puzzle.NoSegment {
				m.clue("given", func() { m.shipSegment(ship, c, given) }, c)
			}
			m.under(rule{name: "touching", says: "ships never touch at a corner", weight: basic}, func() {
				m.forbid(ship.At(c), ship.At(c.Add(1, -1)))
				m.forbid(ship.At(c), ship.At(c.Add(1, 1)))
			}, c)
		}
		m.shadedCounts(ship, p.Sides, "ship cell{s}")

		longest := p.Fleet[0]
		places := make([][]sat.Lit, longest+2) // by length; the last is for any that is too long
		var horizontal []sat.Lit
		for c, here := range ship.All() {
			places[1] = append(places[1], m.And(append(sat.Negated(ship.Pick(ship.Neighbours(c))), here)...))
			for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
				next := c.Step(d)
				reaches := m.And(ship.At(c.Step(d.Opposite())).Not(), here, ship.At(next))
				if d == puzzle.Right {
					horizontal = append(horizontal, reaches)
				}
				for length := 2; length <= longest && reaches != sat.False; length++ {
					next = next.Step(d)
					places[length] = append(places[length], m.And(reaches, ship.At(next).Not()))
					reaches = m.And(reaches, ship.At(next))
				}
				places[longest+1] = append(places[longest+1], reaches)
			}
		}
		wanted := make([]int, len(places))
		for _, length := range p.Fleet {
			wanted[length]++
		}
		m.clue("fleet", func() {
			for length, count := range wanted {
				m.fill(quota{name: "fleet", of: "the fleet", n: count, things: "ship{s} of length " + strconv.Itoa(length)}, places[length])
			}
		})
		if p.Optimize {
			m.maximize(m.Count(len(p.Fleet)-wanted[1], horizontal...))
		}
	}}
}

// shipSegment requires a cell to be water, or a certain part of a ship.
func (m *model) shipSegment(ship puzzle.Grid[sat.Lit], c puzzle.Cell, given puzzle.Segment) {
	m.same(ship.At(c), sat.Const(given != puzzle.WaterSegment))
	switch given {
	case puzzle.WaterSegment, puzzle.UnknownSegment:
	case puzzle.MiddleSegment:
		m.saying(rule{name: "given", says: "the piece {at} is the middle of a ship"})
		m.exactly(2, ship.Pick(ship.Neighbours(c))...)
	default:
		m.saying(rule{name: "given", says: "the piece {at} shows where its ship ends"})
		for _, d := range puzzle.Directions() {
			m.same(ship.At(c.Step(d)), sat.Const(given == puzzle.EndSegment(d.Opposite())))
		}
	}
}
