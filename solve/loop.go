package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// loop is a single closed loop through a grid of nodes: cells, or lattice points.
type loop struct {
	arms    puzzle.Grid[[4]sat.Lit]
	visited puzzle.Grid[sat.Lit]
	inside  puzzle.Grid[sat.Lit] // the square below and right of each node
}

// arm holds when the loop leaves a node in a direction.
func (l loop) arm(c puzzle.Cell, d puzzle.Direction) sat.Lit { return l.arms.At(c)[d] }

// openCells returns a variable for each cell without a block.
func openCells[T any](m *model, blocks puzzle.Grid[*T]) puzzle.Grid[sat.Lit] {
	return puzzle.MapGrid(blocks, func(_ puzzle.Cell, block *T) sat.Lit {
		if block != nil {
			return sat.False
		}
		return m.NewLit()
	})
}

// cellsThrough returns a literal for each cell, which is True for a clue unless that can be switched off.
func (m *model) cellsThrough(clues puzzle.Grid[bool]) puzzle.Grid[sat.Lit] {
	return puzzle.MapGrid(clues, func(_ puzzle.Cell, clue bool) sat.Lit {
		if clue && !m.switchable {
			return sat.True
		}
		return m.NewLit()
	})
}

// newLoop states a loop through the nodes whose literal holds, and shows it as the answer's lines.
func (m *model) newLoop(visited puzzle.Grid[sat.Lit]) loop {
	return m.newLoopAround(visited, nil, false)
}

// newEdgeLoop is newLoop along the edges of a board's cells.
func (m *model) newEdgeLoop(rows, cols int) loop {
	return m.newLoopAround(m.newLits(rows+1, cols+1), nil, true)
}

// newLoopAround is newLoop with some squares known to lie inside or outside. The loop is
// the outline of the squares inside it, which lets the solver reason about parity.
func (m *model) newLoopAround(visited puzzle.Grid[sat.Lit], known map[puzzle.Cell]bool, points bool) loop {
	l := loop{puzzle.NewGrid(visited.Rows, visited.Cols, [4]sat.Lit{}), visited, m.loopSquares(visited, known)}
	all := make([]sat.Lit, 0, visited.Rows*visited.Cols)
	m.facts = slices.Grow(m.facts, 4*cap(all))
	m.onEdges = points
	parts := rule{name: "inside", says: "the loop parts inside from outside {at}", points: points}
	for c, here := range visited.All() {
		square, up, left := l.inside.At(c), c.Step(puzzle.Up), c.Step(puzzle.Left)
		arms := [4]sat.Lit{puzzle.Up: l.arm(up, puzzle.Down), puzzle.Left: l.arm(left, puzzle.Right)}
		if square != l.inside.At(up) {
			arms[puzzle.Right] = m.apart(parts, m.Xor(square, l.inside.At(up)), c)
		}
		if square != l.inside.At(left) {
			arms[puzzle.Down] = m.apart(parts, m.Xor(square, l.inside.At(left)), c)
		}
		l.arms.Set(c, arms)
		if !m.explaining() {
			m.twoArmsIf(here, arms)
		}
		for _, d := range puzzle.Directions() {
			m.showArm(c, d, arms[d], whenTrue)
		}
		all = append(all, here)
	}
	m.under(rule{name: "no-loop", says: "there must be a loop"}, func() {
		m.require(all...)
		m.require(sat.Const(canAlternate(visited)))
	})
	m.lazyUnder(rule{name: "one-loop", says: "there is only one loop"}, func() { m.joinLoops(l) })
	if m.explaining() {
		m.explainLoop(l, points)
	}
	return l
}

// canAlternate reports whether a loop can pass as many dark nodes of a chessboard as light ones.
// The solver would take exponential time to find out that it cannot.
func canAlternate(visited puzzle.Grid[sat.Lit]) bool {
	var least, most [2]int
	for c, lit := range visited.All() {
		if lit == sat.True {
			least[(c.Row+c.Col)%2]++
		}
		if lit != sat.False {
			most[(c.Row+c.Col)%2]++
		}
	}
	return least[0] <= most[1] && least[1] <= most[0]
}

// loopSquares returns a literal for each square between nodes. Squares that no line can part share one.
func (m *model) loopSquares(visited puzzle.Grid[sat.Lit], known map[puzzle.Cell]bool) puzzle.Grid[sat.Lit] {
	// With a rim of squares around the board, square c has node c at its bottom right.
	rimmed := puzzle.NewGrid(visited.Rows+1, visited.Cols+1, false)
	areas := rimmed.Areas(func(bool) bool { return true }, func(a, b puzzle.Cell) bool {
		from := puzzle.Cell{Row: max(a.Row, b.Row) - 1, Col: max(a.Col, b.Col) - 1}
		to := puzzle.Cell{Row: min(a.Row, b.Row), Col: min(a.Col, b.Col)}
		return visited.At(from) == sat.False || visited.At(to) == sat.False
	})
	inside := puzzle.NewGrid(visited.Rows, visited.Cols, sat.False)
	for _, area := range areas[1:] {
		var lit sat.Lit
		if i := slices.IndexFunc(area, func(c puzzle.Cell) bool { _, ok := known[c.Add(-1, -1)]; return ok }); i >= 0 {
			lit = sat.Const(known[area[i].Add(-1, -1)])
		} else {
			lit = m.NewLit()
		}
		for _, c := range area {
			inside.Set(c.Add(-1, -1), lit)
		}
	}
	return inside
}

// twoArmsIf gives a node two arms if it is visited, and otherwise none.
func (m *model) twoArmsIf(visited sat.Lit, arms [4]sat.Lit) {
	if arms == [4]sat.Lit{} {
		m.Add(visited.Not())
	}
	for i, arm := range arms {
		a, b, c := arms[(i+1)%4], arms[(i+2)%4], arms[(i+3)%4]
		m.Add(arm.Not(), visited)
		m.Add(a.Not(), b.Not(), c.Not())
		if arm != sat.False {
			m.Add(visited.Not(), a, b, c)
		}
	}
}

// joinLoops cuts off a candidate that falls into several loops.
func (m *model) joinLoops(l loop) {
	owner := puzzle.NewGrid(l.arms.Rows, l.arms.Cols, 0)
	loops := l.visited.Areas(m.Value, func(a, b puzzle.Cell) bool {
		directions := puzzle.Directions()
		return slices.ContainsFunc(directions[:], func(d puzzle.Direction) bool { return a.Step(d) == b && m.Value(l.arm(a, d)) })
	})
	if len(loops) < 2 {
		return
	}
	slices.SortStableFunc(loops, func(a, b []puzzle.Cell) int { return len(b) - len(a) })
	witnesses := make([]sat.Lit, len(loops))
	for i, nodes := range loops {
		witnesses[i] = m.witness(l.visited.Pick(nodes))
		for _, c := range nodes {
			owner.Set(c, i+1)
		}
	}
	for i, nodes := range loops {
		// A loop that visits both these nodes and others has to leave these.
		cut := []sat.Lit{witnesses[i].Not(), witnesses[max(1-i, 0)].Not()}
		for _, c := range nodes {
			for _, d := range puzzle.Directions() {
				if owner.At(c.Step(d)) != i+1 {
					cut = append(cut, l.arm(c, d))
				}
			}
		}
		m.require(cut...)
	}
}
