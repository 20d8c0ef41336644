package newink

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// Plane is how a flat page lies on a picture: a projective map.
type Plane [8]float64

// Pair is a point, and where it was seen.
type Pair struct{ From, To puzzle.Point }

// Place maps a point.
func (h Plane) Place(p puzzle.Point) puzzle.Point {
	w := h[6]*p.X + h[7]*p.Y + 1
	return puzzle.Point{X: (h[0]*p.X + h[1]*p.Y + h[2]) / w, Y: (h[3]*p.X + h[4]*p.Y + h[5]) / w}
}

// Moved maps each point of a mesh.
func (h Plane) Moved(mesh puzzle.Mesh) (moved puzzle.Mesh) {
	for _, row := range mesh.Points {
		row = slices.Clone(row)
		for i, p := range row {
			row[i] = h.Place(p)
		}
		moved.Points = append(moved.Points, row)
	}
	return moved
}

// Pairs joins the like points of two meshes of one size.
func Pairs(from, to puzzle.Mesh) (pairs []Pair) {
	for r, row := range from.Points {
		for c, p := range row {
			pairs = append(pairs, Pair{p, to.Points[r][c]})
		}
	}
	return pairs
}

// FitPlane returns the plane that most of some pairs agree on. Without tilt it is affine, which errs less far from the pairs.
func FitPlane(pairs []Pair, tilt bool) (h Plane, ok bool) {
	const rounds, outlying = 4, 2 // the second in medians
	kept := pairs
	for range rounds {
		if h, ok = leastSquares(kept, tilt); !ok {
			return h, false
		}
		miss := func(p Pair) float64 { at := h.Place(p.From); return math.Hypot(at.X-p.To.X, at.Y-p.To.Y) }
		misses := make([]float64, len(pairs))
		for i, p := range pairs {
			misses[i] = miss(p)
		}
		slices.Sort(misses)
		kept = slices.DeleteFunc(slices.Clone(pairs), func(p Pair) bool { return miss(p) > outlying*misses[len(misses)/2]+0.5 })
	}
	return h, true
}

// leastSquares solves the normal equations, which are positive definite unless the pairs lie in a line.
func leastSquares(pairs []Pair, tilt bool) (h Plane, ok bool) {
	var m [8][9]float64
	for _, p := range pairs {
		x, y, u, v := p.From.X, p.From.Y, p.To.X, p.To.Y
		for _, row := range [2][9]float64{{x, y, 1, 0, 0, 0, -u * x, -u * y, u}, {0, 0, 0, x, y, 1, -v * x, -v * y, v}} {
			for i := range m {
				for k := range row {
					m[i][k] += row[i] * row[k]
				}
			}
		}
	}
	n, own := map[bool]int{true: 8, false: 6}[tilt], m
	for i := range n {
		if m[i][i] <= 1e-12*own[i][i] {
			return h, false
		}
		for other := range n {
			factor := m[other][i] / m[i][i]
			for k := 0; k < len(m[i]) && other != i; k++ {
				m[other][k] -= factor * m[i][k]
			}
		}
	}
	for i := range n {
		h[i] = m[i][8] / m[i][i]
	}
	return h, true
}
