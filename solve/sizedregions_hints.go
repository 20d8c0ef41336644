package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// sizeWatch is mend as a theory: a region has at least the cells that are joined already, and at most those that it can reach.
type sizeWatch struct {
	partial
	large  int
	graph  []node // the cells in reading order
	cells  []puzzle.Cell
	sizes  []sat.Int
	values []value

	areaOf      []int
	reached     []bool
	area        []puzzle.Cell // the one being looked at
	members     []int
	tree, exits []sat.Lit // for there being no border along a tree through it, and on its ways out
}

func (r *sizedRegions) keepSizes() {
	if !r.m.explaining() {
		return
	}
	w := sizeWatch{large: r.large, areaOf: make([]int, r.Rows*r.Cols), reached: make([]bool, r.Rows*r.Cols)}
	for c, size := range r.sizes.All() {
		var here node
		for _, d := range puzzle.Directions() {
			if n := c.Step(d); r.Has(n) {
				here.exits = append(here.exits, exit{n.Row*r.Cols + n.Col, r.open(c, d)})
			}
		}
		w.graph, w.cells = append(w.graph, here), append(w.cells, c)
		w.sizes, w.values = append(w.sizes, size), append(w.values, r.values.At(c))
	}
	r.m.theory(func(p partial) {
		w.partial = p
		w.eachArea(true, w.grow)
		w.eachArea(false, func() {
			for _, n := range w.members {
				w.leave(w.sizes[n])
			}
		})
	})
}

// grow looks at cells that are joined.
func (w *sizeWatch) grow() {
	size := w.sizes[w.members[0]]
	if least := size.AtLeast(min(len(w.area), w.large)); !w.Holds(least) {
		w.require(w.area, append(sat.Negated(w.tree), least)...)
	}
	full := size.AtMost(len(w.area))
	if len(w.area) >= w.large || !w.Holds(full) {
		w.leave(size)
		if n := slices.IndexFunc(w.values[w.members[0]].lits, w.Holds); n > len(w.area) {
			w.spread(n)
		}
		return
	}
	for _, exit := range w.exits {
		if !w.fails(exit) {
			w.require(w.area, append(sat.Negated(w.tree), full.Not(), exit.Not())...)
		}
	}
}

// spread requires a region that is short of its number to put that in a further cell: beside it, and beyond all that it can reach.
func (w *sizeWatch) spread(n int) {
	clear(w.reached)
	cells := slices.Clone(w.members)
	for _, c := range cells {
		w.reached[c] = true
	}
	demand := func() {
		ways := []sat.Lit{w.values[cells[0]].is(n).Not()}
		for _, c := range cells {
			for _, e := range w.graph[c].exits {
				switch next := w.values[e.to].is(n); {
				case w.reached[e.to]:
				case w.fails(e.open) && !w.fails(next):
					ways = append(ways, e.open)
				default:
					ways = append(ways, next)
				}
			}
		}
		w.Charge(len(cells) * lookPrice)
		w.require(w.area, ways...)
	}
	demand()
	for i := 0; i < len(cells) && len(cells) < n; i++ {
		for _, e := range w.graph[cells[i]].exits {
			if !w.reached[e.to] && !w.fails(e.open) && !w.fails(w.values[e.to].is(n)) {
				w.reached[e.to], cells = true, append(cells, e.to)
			}
		}
	}
	if w.Charge(len(cells) * lookPrice); len(cells) < n {
		demand()
	}
}

// leave requires the region of one of the area's cells to take an exit if it is larger than the area.
func (w *sizeWatch) leave(size sat.Int) {
	if larger := size.AtLeast(len(w.area) + 1); !w.fails(larger) {
		w.require(w.area, append(w.exits, larger.Not())...)
	}
}

// eachArea visits the groups of cells that are surely joined, or else that may be.
func (w *sizeWatch) eachArea(surely bool, visit func()) {
	w.Charge(2 * len(w.graph) * lookPrice)
	clear(w.areaOf)
	for start := range w.graph {
		if w.areaOf[start] != 0 {
			continue
		}
		w.areaOf[start] = start + 1
		w.members, w.area, w.tree, w.exits = append(w.members[:0], start), w.area[:0], w.tree[:0], w.exits[:0]
		for i := 0; i < len(w.members); i++ {
			for _, e := range w.graph[w.members[i]].exits {
				if w.areaOf[e.to] == 0 && (w.Holds(e.open) || !surely && !w.fails(e.open)) {
					w.areaOf[e.to], w.members, w.tree = start+1, append(w.members, e.to), append(w.tree, e.open)
				}
			}
		}
		for _, n := range w.members {
			w.area = append(w.area, w.cells[n])
			for _, e := range w.graph[n].exits {
				if w.areaOf[e.to] != start+1 {
					w.exits = append(w.exits, e.open)
				}
			}
		}
		visit()
	}
}
