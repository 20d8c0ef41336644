package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// explainLoop states what newLoopAround does in a puzzler's terms: by its lines, with inside and outside as a last resort.
func (m *model) explainLoop(l loop, points bool) {
	graph := make([]node, 0, l.arms.Rows*l.arms.Cols)
	for c, arms := range l.arms.All() {
		here := node{used: l.visited.At(c)}
		goesOn := rule{name: "loose-end", says: "the line cannot end {at}", weight: basic, points: points}
		m.under(goesOn, func() {
			for i, arm := range arms {
				m.require(arm.Not(), here.used)
				m.require(arm.Not(), arms[(i+1)%4], arms[(i+2)%4], arms[(i+3)%4])
			}
		}, c)
		m.keep(rule{name: "fork", says: "the loop cannot fork at {cell}", weight: basic, points: points}, c, 0, 2, arms[:]...)
		m.under(rule{name: "way-through", says: "the loop needs a way in and a way out to pass {cell}", weight: basic, points: points}, func() {
			for i := range arms {
				m.require(here.used.Not(), arms[(i+1)%4], arms[(i+2)%4], arms[(i+3)%4])
			}
		}, c)
		for _, d := range puzzle.Directions() {
			if n := c.Step(d); arms[d] != sat.False {
				here.exits = append(here.exits, exit{n.Row*l.arms.Cols + n.Col, arms[d]})
			}
		}
		graph = append(graph, here)
	}
	m.under(rule{name: "one-loop", says: "the line {at} may not close a small loop", points: points}, func() {
		m.theory(l.staysOpen)
	})
	m.under(rule{name: "one-loop", says: "the loop {at} must join the rest", weight: subtle, points: points}, func() {
		m.keepJoined(graph, func(n int) puzzle.Cell { return puzzle.Cell{Row: n / l.arms.Cols, Col: n % l.arms.Cols} })
	})
}

// staysOpen keeps the ends of a line apart while the loop has other nodes to visit.
func (l loop) staysOpen(p partial) {
	p.Charge(l.arms.Rows * l.arms.Cols * lookPrice)
	walked := puzzle.NewGrid(l.arms.Rows, l.arms.Cols, false)
	for start, arms := range l.arms.All() {
		for _, closing := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if p.fails(arms[closing]) || walked.At(start) && p.Holds(arms[closing]) || !p.Holds(l.visited.At(start)) {
				continue
			}
			nodes, clause := l.follow(p, start, closing)
			for _, c := range nodes {
				walked.Set(c, true)
			}
			if len(nodes) < 4 || nodes[len(nodes)-1] != start.Step(closing) {
				continue
			}
			elsewhere := sat.False
			for c, visited := range l.visited.All() {
				if p.Holds(visited) && (elsewhere == sat.False || p.Cost(visited) < p.Cost(elsewhere)) && !slices.Contains(nodes, c) {
					elsewhere = visited
				}
			}
			if p.Charge(l.arms.Rows * l.arms.Cols * lookPrice); elsewhere != sat.False {
				p.require(nodes, append(clause, arms[closing].Not(), elsewhere.Not())...)
			}
		}
	}
}

// follow walks the line that leaves a node by any side but one, up to the neighbour on that side if it gets there.
// It returns the nodes, and the negation of each step.
func (l loop) follow(p partial, start puzzle.Cell, avoid puzzle.Direction) (nodes []puzzle.Cell, steps []sat.Lit) {
	directions, goal := puzzle.Directions(), start.Step(avoid)
	for c := start; ; {
		p.Charge(lookPrice)
		i := slices.IndexFunc(directions[:], func(d puzzle.Direction) bool { return d != avoid && p.Holds(l.arm(c, d)) })
		if nodes = append(nodes, c); i < 0 || c == goal {
			return nodes, steps
		}
		steps = append(steps, l.arm(c, directions[i]).Not())
		if c, avoid = c.Step(directions[i]), directions[i].Opposite(); slices.Contains(nodes, c) {
			return nodes, steps
		}
	}
}
