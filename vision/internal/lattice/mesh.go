package lattice

import (
	"maps"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// complete forgets the nodes that are off the board, and predicts those that its bounding box lacks, nearest first.
// It returns how far a typical node lay off its lines.
func (g *growth) complete(cells cellSet) (roughness float64) {
	keep := cellSet{}
	for c := range cells {
		for _, p := range cornersOf(c) {
			keep[p] = true
		}
	}
	maps.DeleteFunc(g.nodes, func(p puzzle.Cell, _ *node) bool { return !keep[p] })
	for missing := cellsIn(keep.bounds()); len(missing) > 0; {
		wave := map[puzzle.Cell]*node{}
		missing = slices.DeleteFunc(missing, func(p puzzle.Cell) bool {
			for _, d := range puzzle.Directions() {
				if near := g.nodes[p.Step(d)]; near != nil && g.nodes[p] == nil {
					wave[p] = &node{frame: g.predict(p, near.frame), weight: 0.05}
					break
				}
			}
			return g.nodes[p] != nil || wave[p] != nil
		})
		maps.Copy(g.nodes, wave)
	}
	for _, way := range []puzzle.Cell{{Col: 1}, {Row: 1}} {
		roughness = max(roughness, g.straighten(cellsIn(keep.bounds()), way))
	}
	for side, strip := range stripsOf(keep.bounds()) {
		for _, p := range cellsIn(strip) {
			if !g.dotted {
				g.bendEnd(g.nodes[p], g.nodes[p.Step(puzzle.Direction(side).Opposite())], side%2 == 0)
			}
		}
	}
	return roughness
}

// bendEnd moves the node at the end of a line to where the line really goes, since a page curls most at its edge.
func (g *growth) bendEnd(end, inner *node, upright bool) {
	across := end.v
	if upright {
		across = end.u
	}
	// ridge is how much darker than its banks a line from the inner node is, nearly all the way.
	ridge := func(to vec, bank func(a, b float64) float64) float64 {
		light := func(p vec) float64 { return cv.Sample(g.image, real(p), imag(p)) + 1 }
		var depths [8]float64
		for i := range depths {
			p := to + scaled(inner.at-to, 0.12+0.1*float64(i))
			depths[i] = 1 - light(p)/bank(light(p+scaled(across, 0.09)), light(p-scaled(across, 0.09)))
		}
		return quantile(depths[:], 0.2)
	}
	if ridge(end.at, math.Max) > 0.3 { // It is on its line, or on the side of a black cell.
		return
	}
	from, best := end.at, 1.5*max(ridge(end.at, math.Min), 0)+max(g.threshold, 0.04)
	for off := -0.2; off < 0.21; off += 0.02 {
		if depth := ridge(from+scaled(across, off), math.Min); depth > best {
			end.at, best = from+scaled(across, off), depth
		}
	}
}

// straighten puts back the nodes that a mark has pulled off a lattice line. Each pair of nodes
// nearby on the line says where one should be, and the middle opinion counts.
func (g *growth) straighten(points []puzzle.Cell, way puzzle.Cell) (roughness float64) {
	moves := map[*node]vec{}
	all := []float64{0}
	for _, p := range points {
		n := g.nodes[p]
		normal := scaled(n.u, float64(way.Row)) + scaled(n.v, float64(way.Col))
		var offsets []float64
		for i := -3; i <= 3; i++ {
			for j := i + 1; j <= 3; j++ {
				a, b := g.nodes[p.Add(i*way.Row, i*way.Col)], g.nodes[p.Add(j*way.Row, j*way.Col)]
				if i != 0 && j != 0 && a != nil && b != nil {
					offsets = append(offsets, cross(a.at-n.at, b.at-a.at)/cross(normal, b.at-a.at))
				}
			}
		}
		if slices.Sort(offsets); len(offsets) >= 3 {
			offset := offsets[len(offsets)/2]
			if all = append(all, math.Abs(offset)); math.Abs(offset) > 0.03+0.1/float64(len(offsets)) && math.Abs(offset) < 0.3 && !g.liesOnLine(n, way, scaled(normal, offset)) {
				moves[n] = scaled(normal, offset)
			}
		}
	}
	for n, move := range moves {
		n.at += move
	}
	slices.Sort(all)
	return all[len(all)/2]
}

// liesOnLine reports whether a node is plainly on its line and would be off it after a move, as at a fold in the page.
func (g *growth) liesOnLine(n *node, way puzzle.Cell, move vec) bool {
	here, there := 0.0, 0.0
	for _, t := range []float64{-0.2, -0.12, 0.12, 0.2} {
		p := n.point(t*float64(way.Col), t*float64(way.Row))
		here, there = here+cv.Sample(g.image, real(p), imag(p)), there+cv.Sample(g.image, real(p+move), imag(p+move))
	}
	return here < 0.93*there
}
