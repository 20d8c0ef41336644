package lattice

import (
	"cmp"
	"image"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// faintestLine is the least strength that counts as a line on any page.
const faintestLine = 0.011

// node is a lattice point that has been found.
type node struct {
	frame
	weight float64    // how far its position can be trusted
	arms   [4]float64 // the strength of the line in each direction
}

// growth follows a lattice outward from a seed one point at a time, so it keeps up with tilt and curl.
type growth struct {
	image     *image.Gray
	dotted    bool
	threshold float64
	dotArea   float64
	pitch     float64
	nodes     map[puzzle.Cell]*node
	order     []puzzle.Cell
	tries     map[puzzle.Cell]int
	board     bool // it has passed for a lattice so far
}

// predict fits a frame at a lattice point to the nodes around it. The guide's steps count where those say nothing.
func (g *growth) predict(c puzzle.Cell, guide frame) frame {
	const reach, stiffness = 3, 0.6
	var normal [3][3]float64
	var sums [3]vec
	for dr := -reach; dr <= reach; dr++ {
		for dc := -reach; dc <= reach; dc++ {
			n := g.nodes[c.Add(dr, dc)]
			if n == nil || dr == 0 && dc == 0 {
				continue
			}
			weight := n.weight / float64(dr*dr+dc*dc)
			terms := [3]float64{1, float64(dc), float64(dr)}
			for i, a := range terms {
				sums[i] += scaled(n.at, weight*a)
				for j, b := range terms {
					normal[i][j] += weight * a * b
				}
			}
		}
	}
	if normal[0][0] == 0 {
		return guide
	}
	for i, step := range []vec{guide.u, guide.v} {
		normal[i+1][i+1] += stiffness * normal[0][0]
		sums[i+1] += scaled(step, stiffness*normal[0][0])
	}
	for i := range 3 {
		for j := range 3 {
			if factor := normal[j][i] / normal[i][i]; j != i {
				sums[j] -= scaled(sums[i], factor)
				for k := range 3 {
					normal[j][k] -= factor * normal[i][k]
				}
			}
		}
	}
	return frame{scaled(sums[0], 1/normal[0][0]), scaled(sums[1], 1/normal[1][1]), scaled(sums[2], 1/normal[2][2])}
}

// measure moves a frame onto the lines or the dot near it. It returns nil if there are none.
func (g *growth) measure(f frame) *node {
	slack := 0.3 * f.pitch()
	if x, y := real(f.at), imag(f.at); !(x > -slack && y > -slack && x < float64(g.image.Rect.Dx())+slack && y < float64(g.image.Rect.Dy())+slack) {
		return nil
	}
	n := &node{frame: f}
	if g.dotted {
		dot, area := probeDot(g.image, f)
		if dot.strength < g.threshold || area > 3.5*g.dotArea+0.015 || area < g.dotArea/3.5-0.003 || cmplx.Abs(dot.shift) > 0.2*f.pitch() {
			return nil
		}
		n.at, n.weight = f.at+dot.shift, 1
		return n
	}
	var shifts [2]vec
	var weights [2]float64
	for d, along := range [4]vec{-f.v, f.u, f.v, -f.u} {
		line := probeEdge(g.image, f.at, along, [2]vec{f.u, f.v}[d%2])
		if n.arms[d] = line.strength; line.strength >= g.threshold {
			weight := min(line.strength, 3*g.threshold)
			if line.rough {
				weight /= 8
			}
			shifts[d%2] += scaled(line.shift, weight)
			weights[d%2] += weight
		}
	}
	for axis, weight := range weights {
		if weight > 0 {
			n.at += scaled(shifts[axis], 1/weight)
			n.weight = 0.1 + 9*n.weight
		}
	}
	if n.weight == 0 {
		return nil
	}
	return n
}

// start picks the clearest lattice point near the seed's centre, and learns how strong this lattice's marks are.
func (g *growth) start(f frame) bool {
	type candidate struct {
		frame
		strength, area float64
	}
	var all []candidate
	for tried := range 25 {
		if g.dotted && tried == 12 && len(all) < 2 {
			return false
		}
		i := tried * 7 % 25 // spread out, so that the first few speak for the rest
		c := candidate{frame: frame{f.point(float64(i%5-2), float64(i/5-2)), f.u, f.v}}
		if g.dotted {
			dot, area := probeDot(g.image, c.frame)
			c.at, c.strength, c.area = c.at+dot.shift, dot.strength, area
		} else if i%2 == 0 && probeEdge(g.image, c.at, f.v, f.u).strength > 2*g.threshold {
			if n := g.measure(c.frame); n != nil {
				c.frame, c.strength = n.frame, slices.Min(n.arms[:])
			}
		}
		if c.strength > 2*g.threshold {
			all = append(all, c)
		}
	}
	if len(all) < 2 || g.dotted && len(all) < 8 {
		return false
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.strength+b.area, a.strength+a.area) })
	typical := all[len(all)/2]
	g.threshold, g.dotArea = max(g.threshold, min(0.3*typical.strength, 0.04)), typical.area
	if g.dotted {
		g.threshold = 0.35 * typical.strength
	}
	first := g.measure(typical.frame)
	if first != nil {
		g.nodes[puzzle.Cell{}] = first
	}
	return first != nil
}

// sprout returns a growth of one node near a frame, or nil if no lattice is there.
func sprout(picture *image.Gray, f frame, dotted bool) *growth {
	g := &growth{image: picture, dotted: dotted, threshold: faintestLine, pitch: f.pitch(), nodes: map[puzzle.Cell]*node{}}
	if dotted {
		g.threshold = 0.04
	}
	if !g.start(f) {
		return nil
	}
	return g
}

// grow finds the rest of the lattice.
func (g *growth) grow() {
	g.order, g.tries = []puzzle.Cell{{}}, map[puzzle.Cell]int{}
	if g.board = g.spread(puzzle.Cell{}) && len(g.order) >= 12 && !g.cluttered(g.order); !g.board {
		return
	}
	for _, c := range g.order {
		for _, d := range puzzle.Directions() {
			g.leap(c, d)
		}
	}
}

// refine measures each node again, now that its neighbours on every side are known.
func (g *growth) refine() {
	for _, c := range g.order {
		if n := g.measure(g.predict(c, g.nodes[c].frame)); n != nil {
			g.nodes[c] = n
		}
	}
}

// spread follows lines or dots from a node as far as they go. It gives up, and reports false, on running text.
func (g *growth) spread(start puzzle.Cell) bool {
	// Crossings go first: they fix both coordinates, and a stray line that runs off the board does not.
	for sure, unsure := []puzzle.Cell{start}, []puzzle.Cell(nil); len(sure)+len(unsure) > 0; {
		if len(sure) == 0 {
			sure, unsure = append(sure, unsure[0]), unsure[1:]
		}
		c := sure[0]
		sure = sure[1:]
		for _, d := range puzzle.Directions() {
			next, from := c.Step(d), g.nodes[c]
			if g.nodes[next] != nil || !g.dotted && from.arms[d] < g.threshold {
				continue
			}
			n := g.try(next, g.predict(next, from.frame))
			if n == nil {
				continue
			}
			g.nodes[next], g.order = n, append(g.order, next)
			if n.weight >= 0.9 {
				sure = append(sure, next)
			} else {
				unsure = append(unsure, next)
			}
			if count := len(g.order); count >= 16 && count&(count-1) == 0 && g.cluttered(g.order[count/4:]) {
				return false
			}
		}
	}
	return true
}

// try measures a lattice point, unless it has failed twice or the lattice has bent out of shape on the way there.
func (g *growth) try(c puzzle.Cell, f frame) *node {
	across, down := cmplx.Abs(f.u), cmplx.Abs(f.v)
	if g.tries[c]++; g.tries[c] > 2 || max(c.Row, -c.Row, c.Col, -c.Col) > puzzle.MaxSide ||
		!(min(across, down) > 0.45*g.pitch && max(across, down) < min(2.2*g.pitch, 1.9*min(across, down)) && cross(f.u, f.v) > 0.75*across*down) {
		return nil
	}
	return g.measure(f)
}

// leap crosses shading that hides the lines, to the outline on its far side.
func (g *growth) leap(c puzzle.Cell, d puzzle.Direction) {
	from := g.nodes[c]
	step := [4]vec{-from.v, from.u, from.v, -from.u}[d]
	light := func(p vec) float64 { return cv.Sample(g.image, real(p), imag(p)) }
	shade := light(from.at + scaled(step, 0.25))
	for range 4 {
		if c = c.Step(d); g.dotted || g.nodes[c] != nil || from.arms[d] >= g.threshold {
			return
		}
		f := g.predict(c, from.frame)
		for _, back := range []float64{0.2, 0.35, 0.5, 0.65} {
			if ratio := light(f.at-scaled(step, back)) / shade; ratio < 0.85 || ratio > 1.15 {
				return
			}
		}
		if light(f.at-scaled(step, 0.25)) > 0.92*light(f.at+scaled(step, 0.25)) {
			continue
		}
		if n := g.try(c, f); n != nil && min(n.arms[d.Turn(1)], n.arms[d.Turn(3)]) > max(0.15, 3*g.threshold) {
			g.nodes[c], g.order = n, append(g.order, c)
			g.spread(c)
			return
		}
	}
}

// cluttered reports whether what passes for lines or dots turns up between the nodes too, as it does in text and pictures.
func (g *growth) cluttered(nodes []puzzle.Cell) bool {
	var on, off, ruled [2]float64
	for i := 0; i < len(nodes); i += 1 + len(nodes)/14 {
		n := g.nodes[nodes[i]]
		if g.dotted {
			for axis, p := range []vec{n.point(0.5, 0), n.point(0, 0.5)} {
				on[axis]++
				if probeEdge(g.image, n.at, 2*(p-n.at), [2]vec{n.v, n.u}[axis]).strength > g.threshold/2 {
					ruled[axis]++ // A drawn loop leaves many edges bare; dashes that pass for dots cover all.
				} else if g.measure(frame{p, n.u, n.v}) != nil {
					off[axis]++
				}
			}
			continue
		}
		if p := n.point(0.6, 0.6); !image.Pt(int(real(p)), int(imag(p))).In(g.image.Rect) {
			continue // Beyond the edge lies the frame's mirror image.
		}
		on[0] += min(max(n.arms[puzzle.Up], n.arms[puzzle.Down]), 2*g.threshold)
		on[1] += min(max(n.arms[puzzle.Left], n.arms[puzzle.Right]), 2*g.threshold)
		for axis, line := range [2]sighting{probeEdge(g.image, n.point(0.3, -0.5), n.v, n.u), probeEdge(g.image, n.point(-0.5, 0.3), n.u, n.v)} {
			// A line through the middles of the cells is a drawn answer.
			if cols, rows := n.locate(n.at + line.shift); cols+rows < 0.14 || line.strength < 0.5 {
				off[axis] += min(line.strength, 2*g.threshold)
			}
		}
	}
	return off[0] > 0.4*on[0] || off[1] > 0.4*on[1] || ruled[0] > 0.9*on[0] || ruled[1] > 0.9*on[1]
}

// edge returns the strength of the line from a lattice point to the next.
func (g *growth) edge(c puzzle.Cell, d puzzle.Direction) float64 {
	a, b := g.nodes[c], g.nodes[c.Step(d)]
	if a == nil || b == nil {
		return 0
	}
	return max(a.arms[d], b.arms[d.Opposite()])
}

// side returns the strength of the line along one side of a cell.
func (g *growth) side(c puzzle.Cell, d puzzle.Direction) float64 {
	return g.edge([4]puzzle.Cell{c, c.Add(0, 1), c.Add(1, 1), c.Add(1, 0)}[d], d.Turn(1))
}
