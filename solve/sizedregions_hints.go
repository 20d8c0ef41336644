package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// sizeWatch is mend as a theory: a region has at least the cells that are joined already, and at most those that it can reach.
type sizeWatch struct {
	partial
	large int
	graph []node // the cells in reading order
	cells []puzzle.Cell
	sizes []sat.Int

	areaOf      []int
	area        []puzzle.Cell // the one being looked at
	members     []int
	tree, exits []sat.Lit // for there being no border along a tree through it, and on its ways out
}

func (r *sizedRegions) keepSizes() {
	if !r.m.explaining() {
		return
	}
	w := sizeWatch{large: r.large, areaOf: make([]int, r.Rows*r.Cols)}
	for c, size := range r.sizes.All() {
		var here node
		for _, d := range puzzle.Directions() {
			if n := c.Step(d); r.Has(n) {
				here.exits = append(here.exits, exit{n.Row*r.Cols + n.Col, r.open(c, d)})
			}
		}
		w.graph, w.cells, w.sizes = append(w.graph, here), append(w.cells, c), append(w.sizes, size)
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
		return
	}
	for _, exit := range w.exits {
		if !w.fails(exit) {
			w.require(w.area, append(sat.Negated(w.tree), full.Not(), exit.Not())...)
		}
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
