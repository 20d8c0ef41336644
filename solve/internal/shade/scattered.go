package shade

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// Scattered requires that marked cells never share an edge, and never split the rest. They would
// split it just where a chain of them, corner to corner, closed a ring or touched the edge twice.
func (s *Search) Scattered() {
	s.apart = true
	if s.board.Rows == 1 || s.board.Cols == 1 {
		for v := 2; v < s.cells; v++ {
			s.sat.Add(out(v)) // It would touch the edge twice by itself.
		}
	}
	s.quick = append(s.quick, func(l cdcl.Lit) bool {
		if l.Negative() || !s.isCell(l) {
			return true
		}
		for _, w := range s.next[l.Var()] {
			if !s.imply(out(int(w)), l) {
				return false
			}
		}
		return true
	})
	f := &forest{Search: s, nodes: make([]node, s.cells+1)}
	for v := 1; v <= s.cells; v++ {
		for _, d := range puzzle.Directions() {
			f.nodes[v].corners[d] = s.step(s.step(v, d), d+1)
			f.nodes[v].atEdge = f.nodes[v].atEdge || s.step(v, d) == none
		}
	}
	s.thorough = append(s.thorough, f.grown)
}

// forest traces the trees that marked cells form by their corners.
type forest struct {
	*Search
	nodes []node
	rim   []int // the open cells at the corners of the first tree
	chain []cdcl.Lit
}

type node struct {
	corners       [4]int
	atEdge        bool
	parent, depth int // for a cell of the rim, the parent is the cell that met it first
	root          int
	foot          int // of a root: a cell of its tree that is at the edge
}

// grown keeps the tree of a newly marked cell from closing a ring, or from reaching the edge a second time.
func (f *forest) grown(l cdcl.Lit) bool {
	if l.Negative() {
		return true
	}
	f.clock++
	f.rim = f.rim[:0]
	root := l.Var()
	if !f.trace(root, true) {
		return false
	}
	foot := f.nodes[root].foot
	if foot == none {
		return true
	}
	for _, v := range f.rim {
		here := &f.nodes[v]
		if here.atEdge && !f.bar(v, here.parent, foot) {
			return false
		}
		for _, w := range here.corners {
			if !f.sat.Holds(in(w)) || !f.open(v) {
				continue
			}
			if f.seen[w] != f.clock && !f.trace(w, false) {
				return false
			}
			if other := f.nodes[w].root; other != root && f.nodes[other].foot != none && !f.bar(v, here.parent, foot, w, f.nodes[other].foot) {
				return false
			}
		}
	}
	return true
}

// trace walks the tree of a marked cell, and its rim too if asked. It returns false at a conflict.
func (f *forest) trace(root int, withRim bool) bool {
	top := &f.nodes[root]
	top.parent, top.depth, top.root, top.foot = none, 0, root, none
	f.seen[root], f.queue = f.clock, append(f.queue[:0], root)
	for i := 0; i < len(f.queue); i++ {
		v := f.queue[i]
		here := &f.nodes[v]
		if here.atEdge {
			if top.foot != none {
				return f.bar(v, v, top.foot)
			}
			top.foot = v
		}
		for _, w := range here.corners {
			switch there := &f.nodes[w]; {
			case w == here.parent || f.sat.Holds(out(w)) || !withRim && f.open(w):
			case f.seen[w] == f.clock:
				if !f.bar(w, v, there.parent) {
					return false
				}
			default:
				f.seen[w], there.parent, there.depth, there.root = f.clock, v, here.depth+1, root
				if f.open(w) {
					f.rim = append(f.rim, w)
				} else {
					f.queue = append(f.queue, w)
				}
			}
		}
	}
	f.sat.Charge(len(f.queue) * stepPrice)
	return true
}

// bar leaves a cell unmarked because of the chains between some pairs of cells, each pair in one tree.
func (f *forest) bar(v int, ends ...int) bool {
	f.chain = f.chain[:0]
	for ; len(ends) > 0; ends = ends[2:] {
		a, b := ends[0], ends[1]
		for a != b {
			if f.nodes[a].depth < f.nodes[b].depth {
				a, b = b, a
			}
			f.chain, a = append(f.chain, in(a)), f.nodes[a].parent
		}
		f.chain = append(f.chain, in(a))
	}
	return f.imply(out(v), f.chain...)
}
