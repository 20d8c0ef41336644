package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Masyu states a Masyu puzzle.
func Masyu(p *puzzle.Masyu) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newLoop(m.cellsThrough(puzzle.MapGrid(p.Pearls, func(_ puzzle.Cell, pearl *puzzle.Pearl) bool { return pearl != nil })))
		for c, pearl := range p.Pearls.All() {
			switch {
			case pearl == nil:
			case pearl.Tone == puzzle.White:
				m.clue("white circle", func() { m.whitePearl(l, c) }, c)
			default:
				m.clue("black circle", func() { m.blackPearl(l, c) }, c)
			}
		}
	}}
}

// beyond holds when the loop leaves a node's neighbour in the direction in which that lies.
func (l loop) beyond(c puzzle.Cell, d puzzle.Direction) sat.Lit { return l.arm(c.Step(d), d) }

func (m *model) whitePearl(l loop, c puzzle.Cell) {
	m.require(l.visited.At(c))
	for _, d := range []puzzle.Direction{puzzle.Up, puzzle.Right} {
		m.same(l.arm(c, d), l.arm(c, d.Opposite()))
		m.forbid(l.arm(c, d), l.beyond(c, d), l.beyond(c, d.Opposite()))
	}
}

func (m *model) blackPearl(l loop, c puzzle.Cell) {
	for _, d := range []puzzle.Direction{puzzle.Up, puzzle.Right} {
		m.same(l.arm(c, d), l.arm(c, d.Opposite()).Not())
	}
	for _, d := range puzzle.Directions() {
		m.require(l.arm(c, d).Not(), l.beyond(c, d))
	}
}
