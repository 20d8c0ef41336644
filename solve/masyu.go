package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Masyu states a Masyu puzzle.
func Masyu(p *puzzle.Masyu) Problem {
	circles := puzzle.MapGrid(p.Pearls, func(_ puzzle.Cell, pearl *puzzle.Pearl) bool { return pearl != nil })
	return loopProblem(p, circles, func(m counter, l loop) {
		for c, pearl := range p.Pearls.All() {
			switch {
			case pearl == nil:
			case pearl.Tone == puzzle.White:
				m.clue("white circle", func() { whitePearl(m, l, c) }, c)
			default:
				m.clue("black circle", func() { blackPearl(m, l, c) }, c)
			}
		}
	})
}

// beyond holds when the loop leaves a node's neighbour in the direction in which that lies.
func (l loop) beyond(c puzzle.Cell, d puzzle.Direction) sat.Lit { return l.arm(c.Step(d), d) }

func whitePearl(m counter, l loop, c puzzle.Cell) {
	m.require(l.visited.At(c))
	m.saying(rule{name: "white-circle", says: "the loop runs straight through the white circle {at} and turns next to it"})
	for _, d := range []puzzle.Direction{puzzle.Up, puzzle.Right} {
		m.between(1, 1, l.arm(c, d), l.arm(c, d.Opposite()).Not())
		m.between(0, 2, l.arm(c, d), l.beyond(c, d), l.beyond(c, d.Opposite()))
	}
}

func blackPearl(m counter, l loop, c puzzle.Cell) {
	m.saying(rule{name: "black-circle", says: "the loop turns on the black circle {at} and runs straight through the next cell each way"})
	for _, d := range []puzzle.Direction{puzzle.Up, puzzle.Right} {
		m.between(1, 1, l.arm(c, d), l.arm(c, d.Opposite()))
	}
	for _, d := range puzzle.Directions() {
		m.require(l.arm(c, d).Not(), l.beyond(c, d))
	}
}
