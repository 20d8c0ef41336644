package shade

import (
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// Joined requires the marked cells, or the unmarked ones, to be joined by their edges.
func (s *Search) Joined(marked bool) {
	p, j, stale := &plane{first: 1, end: s.cells + 1, colour: colourOf(marked)}, &joiner{Search: s}, false
	s.thorough = append(s.thorough, func(cdcl.Lit) bool {
		stale = true
		return true
	})
	s.settle = append(s.settle, func() bool {
		if !stale {
			return true
		}
		stale = false
		root := none
		for v := p.first; v < p.end; v++ {
			if l := p.at(v); s.sat.Holds(l) && (root == none || s.sat.Older(l, in(root))) {
				root = v
			}
		}
		return root == none || j.join(p, root)
	})
}

// plane is a run of variables, of which those with a colour must be joined.
type plane struct {
	colour
	first, end int
	size       int // how many have the colour, or 0 if that is free
}

// joiner finds what a plane cannot be joined without, by a depth-first search for cut vertices.
type joiner struct {
	*Search
	colour
	start int   // the clock before this search
	cuts  []cut // in the order that the search leaves them
	least bool  // the plane has a size, so that any cell may be needed
}

// cut is an open variable, with what can be reached only through it.
type cut struct {
	v, behind int
	coloured  bool // something behind it has the colour
}

// join starts from a variable that has the colour. It denies the colour to what cannot be
// reached, and gives it to what the coloured variables, or the plane's size, cannot do without.
func (j *joiner) join(p *plane, root int) bool {
	j.colour, j.start, j.cuts, j.least = p.colour, j.clock, j.cuts[:0], p.size > 0
	j.visit(root)
	reached := j.clock - j.start
	j.sat.Charge((2*reached + (p.end-p.first)/8) * stepPrice)
	why := j.sat.Later(func(l cdcl.Lit) []cdcl.Lit { return j.explain(p, root, l) })
	if reached < p.size {
		return j.sat.Imply(p.at(root).Not(), why)
	}
	for v := p.first; v < p.end; v++ {
		if j.seen[v] <= j.start && !j.sat.Holds(p.at(v).Not()) && !j.sat.Imply(p.at(v).Not(), why) {
			return false
		}
	}
	for _, c := range j.cuts {
		if c.coloured || reached-c.behind <= p.size {
			j.sat.Imply(p.at(c.v), why) // It is open, so this cannot fail.
		}
	}
	return true
}

// visit returns the earliest variable that the search's tree from v down has a step to, and whether any of it has the colour.
func (j *joiner) visit(v int) (low int, coloured bool) {
	j.clock++
	order := j.clock
	j.seen[v], low = order, order
	decided, here := j.sat.Holds(j.at(v)), cut{v: v}
	for _, next := range &j.next[v] {
		switch w := int(next); {
		case w == none || j.sat.Holds(j.at(w).Not()):
		case j.seen[w] > j.start:
			low = min(low, j.seen[w])
		default:
			before := j.clock
			back, below := j.visit(w)
			if low, coloured = min(low, back), coloured || below; back >= order {
				here.behind, here.coloured = here.behind+j.clock-before, here.coloured || below
			}
		}
	}
	if !decided && (here.coloured || j.least) {
		j.cuts = append(j.cuts, here)
	}
	return low, coloured || decided
}

// explain gives the reason for a conclusion of join: a wall between the root and another variable, or all round the root.
func (j *joiner) explain(p *plane, root int, l cdcl.Lit) []cdcl.Lit {
	gap, far := none, l.Var()
	if l == p.at(far) {
		gap = far
	}
	inside := j.enclose(p, root, gap)
	if gap != none {
		far = none
		for v := p.first; v < p.end; v++ {
			if j.seen[v] != j.clock && j.sat.Held(p.at(v)) && (far == none || j.sat.Older(in(v), in(far))) {
				far = v
			}
		}
	}
	if far == none || far == root {
		return j.unless
	}
	// The wall round the smaller side is likely to be the shorter.
	if 3*inside > p.end-p.first {
		j.enclose(p, far, gap)
		j.outerWall(p, root, gap)
	} else {
		j.outerWall(p, far, gap)
	}
	if j.unless = append(j.unless, p.at(root).Not()); gap != none {
		j.unless = append(j.unless, p.at(far).Not())
	}
	return j.unless
}

// enclose meets what could be reached from start without the gap, and the wall round that, which it
// leaves in unless. It returns the size of the inside.
func (j *joiner) enclose(p *plane, start, gap int) int {
	j.clock++
	j.seen[none], j.seen[gap], j.seen[start] = j.clock, j.clock, j.clock
	j.queue, j.unless = append(j.queue[:0], start), j.unless[:0]
	for i := 0; i < len(j.queue); i++ {
		for _, next := range &j.next[j.queue[i]] {
			if w := int(next); j.seen[w] != j.clock {
				if j.seen[w] = j.clock; j.sat.Held(p.at(w).Not()) {
					j.unless = append(j.unless, p.at(w))
				} else {
					j.queue = append(j.queue, w)
				}
			}
		}
	}
	j.sat.Charge(len(j.queue) * stepPrice)
	return len(j.queue)
}

// outerWall keeps only that part of the last enclosure's wall which can be reached from a variable outside it.
func (j *joiner) outerWall(p *plane, start, gap int) {
	enclosure := j.clock
	j.clock++
	j.seen[none], j.seen[gap], j.seen[start] = j.clock, j.clock, j.clock
	j.queue, j.unless = append(j.queue[:0], start), j.unless[:0]
	for i := 0; i < len(j.queue); i++ {
		for _, next := range &j.next[j.queue[i]] {
			w := int(next)
			switch {
			case j.seen[w] == j.clock || j.sat.Fixed(p.at(w).Not()):
			case j.seen[w] == enclosure:
				j.unless = append(j.unless, p.at(w))
			default:
				j.queue = append(j.queue, w)
			}
			j.seen[w] = j.clock
		}
	}
	j.sat.Charge(len(j.queue) * stepPrice)
}
