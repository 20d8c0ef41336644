package shade

import (
	"math"

	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

const farAway = math.MaxInt32

// ruler measures distances in a patch's plane: the fewest cells that the patch would have to gain to link two variables.
type ruler struct {
	from, to      []int // by variable: from the root, and to the variable that is being explained
	ring, outside []int
	owned         []cdcl.Lit
}

// confine rules out whatever a patch has too few cells left to reach.
func (w *patchwork) confine(p *plane) bool {
	w.owned = w.owned[:0]
	for v := p.first; v < p.end; v++ {
		if w.sat.Holds(in(v)) {
			w.owned = append(w.owned, in(v))
		}
	}
	spare := p.size - len(w.owned)
	if spare < 0 {
		return w.imply(w.owned[p.size].Not(), w.owned[:p.size]...)
	}
	w.measure(p, w.from, p.first, spare, func(v int) bool { return w.sat.Holds(in(v)) }, func(v int) bool { return w.sat.Holds(out(v)) })
	why := w.sat.Later(func(l cdcl.Lit) []cdcl.Lit { return w.tooFar(p, l.Var()) })
	for v := p.first; v < p.end; v++ {
		if w.from[v] > spare && !w.sat.Holds(out(v)) && !w.sat.Imply(out(v), why) {
			return false
		}
	}
	return true
}

// measure fills in distances up to a limit. A step to a free variable costs nothing, and a wall gets its distance but leads nowhere.
func (w *patchwork) measure(p *plane, distances []int, start, limit int, free, wall func(int) bool) {
	for v := p.first; v < p.end; v++ {
		distances[v] = farAway
	}
	distances[start], w.ring = 0, append(w.ring[:0], start)
	work := (p.end - p.first) / 4
	for steps := 0; len(w.ring) > 0; steps++ {
		w.outside = w.outside[:0]
		for i := 0; i < len(w.ring); i++ {
			for _, next := range &w.next[w.ring[i]] {
				switch v := int(next); {
				case distances[v] != farAway: // None's is always 0.
				case free(v):
					distances[v], w.ring = steps, append(w.ring, v)
				case steps < limit:
					if distances[v] = steps + 1; !wall(v) {
						w.outside = append(w.outside, v)
					}
				}
			}
		}
		work += 2 * len(w.ring)
		w.ring, w.outside = w.outside, w.ring
	}
	w.sat.Charge(work * stepPrice)
}

// tooFar gives the reason for a conclusion of confine: the walls that bar the short ways
// to the target, and the patch's cells unless the target is too far from the root alone.
func (w *patchwork) tooFar(p *plane, target int) []cdcl.Lit {
	wall := func(v int) bool { return w.sat.Held(out(v)) }
	free, spare := func(v int) bool { return v == p.first }, p.size-1
	w.unless = w.unless[:0]
	if w.measure(p, w.from, p.first, spare, free, wall); w.from[target] <= spare {
		free = func(v int) bool { return v != target && w.sat.Held(in(v)) }
		for v := p.first + 1; v < p.end; v++ {
			if free(v) {
				w.unless, spare = append(w.unless, out(v)), spare-1
			}
		}
		w.measure(p, w.from, p.first, spare, free, wall)
	}
	// Seen from the target, its own cell is left out, and a wall's is counted by both measures.
	w.measure(p, w.to, target, spare-1, free, func(v int) bool {
		if !wall(v) || w.from[v] > spare-w.to[v] {
			return w.sat.Fixed(out(v))
		}
		w.unless = append(w.unless, in(v))
		return true
	})
	return w.unless
}
