package vision

import (
	"math"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// projection maps one plane to another as a camera does. Far from a board it holds better than the mesh's outermost cells.
type projection [3][3]float64

// projectionOf fits a board's lattice points, from cells to the page's pixels.
func projectionOf(b *mark.Board) projection {
	var normal [8][9]float64
	for c, cell := range b.All() {
		if !cell.On {
			continue
		}
		for _, p := range []puzzle.Point{c.Corner(), c.Add(0, 1).Corner(), c.Add(1, 0).Corner(), c.Add(1, 1).Corner()} {
			q := b.Mesh.Place(p)
			for _, terms := range [2][9]float64{{p.X, p.Y, 1, 0, 0, 0, -p.X * q.X, -p.Y * q.X, q.X}, {0, 0, 0, p.X, p.Y, 1, -p.X * q.Y, -p.Y * q.Y, q.Y}} {
				for i := range normal {
					for j, term := range terms {
						normal[i][j] += terms[i] * term
					}
				}
			}
		}
	}
	for i := range normal {
		for j := range normal {
			factor := normal[j][i] / normal[i][i]
			for k := 0; j != i && k < len(normal[j]); k++ {
				normal[j][k] -= factor * normal[i][k]
			}
		}
	}
	m := projection{2: {2: 1}}
	for i := range normal {
		m[i/3][i%3] = normal[i][8] / normal[i][i]
	}
	return m
}

// apply maps a point. Whatever lies beyond the horizon ends up far off the page.
func (m *projection) apply(p puzzle.Point) puzzle.Point {
	depth := m[2][0]*p.X + m[2][1]*p.Y + m[2][2]
	if !(depth > 1e-3) {
		return puzzle.Point{X: math.MinInt16, Y: math.MinInt16}
	}
	return puzzle.Point{X: (m[0][0]*p.X + m[0][1]*p.Y + m[0][2]) / depth, Y: (m[1][0]*p.X + m[1][1]*p.Y + m[1][2]) / depth}
}

func (m *projection) inverse() projection {
	cofactor := func(i, j int) float64 {
		return m[(i+1)%3][(j+1)%3]*m[(i+2)%3][(j+2)%3] - m[(i+1)%3][(j+2)%3]*m[(i+2)%3][(j+1)%3]
	}
	determinant := m[0][0]*cofactor(0, 0) + m[0][1]*cofactor(0, 1) + m[0][2]*cofactor(0, 2)
	var inverse projection
	for i := range 9 {
		inverse[i/3][i%3] = cofactor(i%3, i/3) / determinant
	}
	return inverse
}
