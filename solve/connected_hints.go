package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// narrows finds the places of an unfinished graph that alone keep it in one piece.
type narrows struct {
	partial
	graph  []node
	cellOf func(node int) puzzle.Cell
	order  []int // the nodes that may be in use, as a depth-first walk meets them
	rank   []int // of each node in the order, from 1
	necks  []neck
}

// neck is a stretch of the order that hangs on one node, or on one of its exits.
type neck struct{ first, end, node int }

// keepJoined is connectedGraph as a theory.
func (m *model) keepJoined(graph []node, cellOf func(node int) puzzle.Cell) {
	if !m.explaining() {
		return
	}
	w := narrows{graph: graph, cellOf: cellOf, rank: make([]int, len(graph))}
	m.theory(func(p partial) {
		w.partial = p
		w.look()
	})
}

func (w *narrows) sure(n int) bool { return w.Holds(w.graph[n].used) }

func (w *narrows) look() {
	w.Charge(len(w.graph) * lookPrice)
	root := slices.IndexFunc(w.graph, func(n node) bool { return w.Holds(n.used) })
	if root < 0 {
		return
	}
	clear(w.rank)
	w.order, w.necks = w.order[:0], w.necks[:0]
	w.walk(root, -1)
	main := w.order
	for _, n := range w.necks {
		rest := slices.Concat(main[:n.first], main[n.end:])
		if !w.sure(n.node) {
			rest = slices.DeleteFunc(rest, func(other int) bool { return other == n.node })
		}
		w.link(main[n.first:n.end], rest)
	}
	for n := range w.graph {
		if first := len(w.order); w.rank[n] == 0 && !w.fails(w.graph[n].used) {
			w.walk(n, -1)
			w.link(w.order[first:], main)
		}
	}
}

// walk returns the lowest rank that the nodes from here on lead back to, and whether any of them is surely in use.
func (w *narrows) walk(n, from int) (low int, needed bool) {
	w.order = append(w.order, n)
	w.rank[n] = len(w.order)
	low, needed = w.rank[n], w.sure(n)
	for _, e := range w.graph[n].exits {
		switch first := len(w.order); {
		case e.to == from || w.fails(e.open) || w.fails(w.graph[e.to].used):
		case w.rank[e.to] > 0:
			low = min(low, w.rank[e.to])
		default:
			back, sure := w.walk(e.to, n)
			if sure && (back >= w.rank[n] && !w.sure(n) || back > w.rank[n] && !w.Holds(e.open)) {
				w.necks = append(w.necks, neck{first, len(w.order), n})
			}
			low, needed = min(low, back), needed || sure
		}
	}
	return low, needed
}

// link requires a way out of the smaller of two parts, if both are in use. The second surely is.
func (w *narrows) link(part, other []int) {
	w.Charge(len(w.graph) * lookPrice)
	here, there := w.plainest(part), w.plainest(other)
	if here < 0 {
		ways := append(w.waysOut(part), w.graph[there].used.Not())
		for _, n := range part {
			w.require([]puzzle.Cell{w.cellOf(n)}, append(ways, w.graph[n].used.Not())...)
		}
		return
	}
	if len(other) < len(part) {
		part = other
	}
	var cells []puzzle.Cell
	for _, n := range slices.Sorted(slices.Values(part)) {
		if w.sure(n) {
			cells = append(cells, w.cellOf(n))
		}
	}
	w.require(cells, append(w.waysOut(part), w.graph[here].used.Not(), w.graph[there].used.Not())...)
}

// plainest returns the node that is known to be in use with the least reasoning, or -1.
func (w *narrows) plainest(nodes []int) int {
	best := -1
	for _, n := range nodes {
		if w.sure(n) && (best < 0 || w.Cost(w.graph[n].used) < w.Cost(w.graph[best].used)) {
			best = n
		}
	}
	return best
}

// waysOut returns, for each exit from some nodes, a literal that must hold for it to be taken.
func (w *narrows) waysOut(nodes []int) (ways []sat.Lit) {
	inside := make([]bool, len(w.graph))
	for _, n := range nodes {
		inside[n] = true
	}
	for _, n := range nodes {
		for _, e := range w.graph[n].exits {
			switch beyond := w.graph[e.to].used; {
			case inside[e.to]:
			case w.fails(beyond), !w.fails(e.open) && !w.Holds(beyond):
				ways = append(ways, beyond)
			default:
				ways = append(ways, e.open)
			}
		}
	}
	return ways
}
