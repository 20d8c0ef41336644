package shade

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// Patch is a root cell together with the marked cells that are joined to it by way of marked cells.
type Patch struct {
	Root puzzle.Cell
	Size int // counting the root; 0 for any
}

// Reach lists the cells that a patch could have, nearest first. It never enters a closed cell,
// and tells enter of each that it meets, which must say whether that is for the first time.
func (p Patch) Reach(closed func(puzzle.Cell) bool, enter func(puzzle.Cell) (first bool)) []puzzle.Cell {
	enter(p.Root)
	cells := []puzzle.Cell{p.Root}
	for from, steps := 0, 1; from < len(cells) && steps != p.Size; steps++ {
		ring := cells[from:]
		from = len(cells)
		for _, c := range ring {
			for _, d := range puzzle.Directions() {
				if next := c.Step(d); !closed(next) && enter(next) {
					cells = append(cells, next)
				}
			}
		}
	}
	return cells
}

// patchwork gives each patch a plane, whose variables say which cells belong to it. They
// let the search learn about one patch whatever the others do. A plane's first variable is its root.
type patchwork struct {
	*Search
	joiner  joiner
	islands bool
	planes  []plane
	members []member // by variable
	claims  [][]int  // by cell: its variable in each patch that could have it
	stale   []bool   // by patch
	due     []int    // the stale patches
	ruler
}

type member struct{ cell, patch int32 }

// Patches requires patches of given sizes, which may overlap. Their roots must be unmarked. Call it after the cells that are known.
func (s *Search) Patches(patches []Patch) { s.patchwork(patches, false) }

// Islands requires each marked cell to be in exactly one of the patches, and marks their roots.
func (s *Search) Islands(patches []Patch) { s.patchwork(patches, true) }

func (s *Search) patchwork(patches []Patch, islands bool) {
	const mostVariables = 1_000_000
	w := &patchwork{
		Search: s, joiner: joiner{Search: s}, islands: islands,
		members: make([]member, len(s.next)), claims: make([][]int, s.cells+1), stale: make([]bool, len(patches)),
	}
	const contested = -1
	shore := make([]int, s.cells+1) // the root of the only island that a cell could be in, if it is at one
	for _, p := range patches {
		if root := s.board.At(p.Root); islands {
			s.sat.Add(in(root))
			for _, v := range append([]int32{int32(root)}, s.next[root][:]...) {
				if shore[v] == none {
					shore[v] = root
				} else {
					shore[v] = contested
				}
			}
		}
	}
	latest := make([]int, s.cells+1) // each cell's variable in the latest plane to have one
	for i, p := range patches {
		first, root := len(s.next), s.board.At(p.Root)
		cells := p.Reach(func(c puzzle.Cell) bool {
			v := s.board.At(c)
			return s.sat.Holds(out(v)) || shore[v] != none && shore[v] != root
		}, func(c puzzle.Cell) bool {
			v := s.board.At(c)
			if latest[v] >= first {
				return false
			}
			latest[v], w.claims[v] = len(w.members), append(w.claims[v], len(w.members))
			w.members = append(w.members, member{int32(v), int32(i)})
			return true
		})
		if len(cells) < p.Size || shore[root] == contested {
			s.sat.Add()
			return
		}
		if s.tooLarge = len(w.members) > mostVariables; s.tooLarge {
			return
		}
		for _, m := range w.members[first:] {
			var next [4]int32
			for d, cell := range s.next[m.cell] {
				if latest[cell] >= first {
					next[d] = int32(latest[cell])
				}
			}
			s.next = append(s.next, next)
		}
		w.planes = append(w.planes, plane{first: first, end: len(s.next), size: p.Size})
	}
	w.state()
}

func (w *patchwork) state() {
	w.sat.Grow(len(w.next))
	for _, p := range w.planes {
		w.sat.Add(in(p.first))
		for v := p.first + 1; v < p.end; v++ {
			w.sat.Prefer(v, 0.5+0.5/float64(v-p.first+p.size)) // Small patches grow first, from their roots.
		}
	}
	if w.islands {
		for cell := 1; cell <= w.cells; cell++ {
			owners := []cdcl.Lit{out(cell)}
			for _, v := range w.claims[cell] {
				owners = append(owners, in(v))
			}
			w.sat.Add(owners...)
		}
	}
	w.ruler = ruler{from: make([]int, len(w.next)), to: make([]int, len(w.next))}
	w.quick, w.settle = append(w.quick, w.spread), append(w.settle, w.review)
}

// spread ties the planes to the cells: a patch has only marked cells, and has every marked cell next to it.
func (w *patchwork) spread(l cdcl.Lit) bool {
	v := l.Var()
	if w.isCell(l) {
		return w.cellDecided(l)
	}
	m := w.members[v]
	if !w.stale[m.patch] {
		w.stale[m.patch], w.due = true, append(w.due, int(m.patch))
	}
	cell := int(m.cell)
	if l.Negative() {
		for _, beside := range &w.next[v] {
			if !w.extend(int(beside), cell, v) {
				return false
			}
		}
		return true
	}
	if v != w.planes[m.patch].first && !w.imply(in(cell), l) || !w.claim(cell, v) {
		return false
	}
	for d, beside := range &w.next[cell] {
		if !w.extend(v, int(beside), int(w.next[v][d])) || !w.claim(int(beside), v) {
			return false
		}
	}
	return true
}

func (w *patchwork) cellDecided(l cdcl.Lit) bool {
	cell := l.Var()
	if l.Negative() {
		for _, v := range w.claims[cell] {
			if v != w.planes[w.members[v].patch].first && !w.imply(out(v), l) {
				return false
			}
		}
		return true
	}
	for _, d := range puzzle.Directions() {
		claims := w.claims[w.step(cell, d)]
		w.sat.Charge(len(claims) * stepPrice / 4)
		for _, v := range claims {
			if !w.extend(v, cell, w.step(v, d+2)) {
				return false
			}
		}
	}
	return true
}

// extend applies the clause that if a patch has v, and the cell beside that is marked, it has the cell's variable too.
func (w *patchwork) extend(v, cell, claim int) bool {
	switch has, marked, barred := w.sat.Holds(in(v)), w.sat.Holds(in(cell)), w.sat.Holds(out(claim)); {
	case has && marked:
		return w.imply(in(claim), in(v), in(cell))
	case has && barred:
		return w.imply(out(cell), in(v), out(claim))
	case marked && barred:
		return w.imply(out(v), in(cell), out(claim))
	}
	return true
}

// claim keeps other islands out of a cell that is at, or next to, a variable that holds.
func (w *patchwork) claim(cell, v int) bool {
	if !w.islands {
		return true
	}
	w.sat.Charge(len(w.claims[cell]) * stepPrice / 4)
	for _, rival := range w.claims[cell] {
		if w.members[rival].patch != w.members[v].patch && !w.imply(out(rival), in(v)) {
			return false
		}
	}
	return true
}

// review holds the patches that have changed to their size and shape, until one gives a conclusion.
func (w *patchwork) review() bool {
	for len(w.due) > 0 && !w.sat.Busy() {
		i := w.due[0]
		w.due, w.stale[i] = w.due[1:], false
		p := &w.planes[i]
		if p.size > 0 && !w.confine(p) {
			return false
		}
		// A conclusion makes the patch stale again, so the join is only put off.
		if !w.sat.Busy() && !w.joiner.join(p, p.first) {
			return false
		}
	}
	return true
}
