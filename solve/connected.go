package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// node is a place in a graph, which is in use when its literal holds.
type node struct {
	used  sat.Lit
	exits []exit // each is listed at its other end too
}

// exit leads to the node with an index, when its literal holds.
type exit struct {
	to   int
	open sat.Lit
}

// allJoined is connected for a whole board, as a rule about some kind of cells.
func (m *model) allJoined(in puzzle.Grid[sat.Lit], kind string) {
	m.under(joinRule(kind), func() { m.connected(in, puzzle.Cell{}) })
}

func joinRule(kind string) rule {
	return rule{name: "connected", says: "{text} {at} must join the rest", text: kind}
}

// connected requires the cells whose literal holds, if there are any, to be joined by their edges. The grid starts at the origin.
func (m *model) connected(in puzzle.Grid[sat.Lit], origin puzzle.Cell) {
	graph, exits := make([]node, 0, in.Rows*in.Cols), make([]exit, 0, 4*in.Rows*in.Cols)
	for c, used := range in.All() {
		first := len(exits)
		for _, d := range puzzle.Directions() {
			if n := c.Step(d); in.Has(n) {
				exits = append(exits, exit{n.Row*in.Cols + n.Col, sat.True})
			}
		}
		graph = append(graph, node{used, exits[first:]})
	}
	m.connectedGraph(graph)
	m.keepJoined(graph, func(n int) puzzle.Cell { return origin.Add(n/in.Cols, n%in.Cols) })
}

// connectedGraph requires the nodes in use, if there are any, to be joined by open exits.
func (m *model) connectedGraph(graph []node) {
	witness := func(piece []int) sat.Lit {
		lits := make([]sat.Lit, len(piece))
		for i, n := range piece {
			lits[i] = graph[n].used
		}
		return m.witness(lits)
	}
	m.lazy(func() {
		pieces, pieceOf := m.graphPieces(graph)
		if len(pieces) < 2 {
			return
		}
		slices.SortStableFunc(pieces, func(a, b []int) int { return len(b) - len(a) })
		main := witness(pieces[0])
		for _, piece := range pieces[1:] {
			// While this piece and the main one are both in use, some way out of this one must be too.
			cut := []sat.Lit{main.Not(), witness(piece).Not()}
			for _, n := range piece {
				for _, e := range graph[n].exits {
					switch {
					case pieceOf[e.to] == pieceOf[n]:
					case m.Value(e.open):
						cut = append(cut, graph[e.to].used)
					default:
						cut = append(cut, e.open)
					}
				}
			}
			m.require(cut...)
		}
	})
}

// graphPieces splits the nodes that the current assignment uses into joined groups, and numbers each node's group from 1.
func (m *model) graphPieces(graph []node) (pieces [][]int, pieceOf []int) {
	pieceOf = make([]int, len(graph))
	for start := range graph {
		if pieceOf[start] != 0 || !m.Value(graph[start].used) {
			continue
		}
		piece := []int{start}
		pieceOf[start] = len(pieces) + 1
		for i := 0; i < len(piece); i++ {
			for _, e := range graph[piece[i]].exits {
				if pieceOf[e.to] == 0 && m.Value(e.open) && m.Value(graph[e.to].used) {
					pieceOf[e.to], piece = pieceOf[start], append(piece, e.to)
				}
			}
		}
		pieces = append(pieces, piece)
	}
	return pieces, pieceOf
}

// witness returns a literal that holds if any of the given ones does, at the least cost.
func (m *model) witness(lits []sat.Lit) sat.Lit {
	if slices.ContainsFunc(lits, m.Fixed) {
		return sat.True
	}
	return m.Or(lits...)
}
