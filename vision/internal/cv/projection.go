package cv

import (
	"math"

	"gocv.io/x/gocv"

	"github.com/gridlens/gridlens/puzzle"
)

// Projection maps one plane to another as a camera does.
type Projection [3][3]float64

// FitProjection returns the projection that takes points nearest to their partners. It fails if they are too few, or in a line.
func FitProjection(from, to []puzzle.Point) (p Projection, ok bool) {
	if len(from) < 4 || len(from) != len(to) {
		return p, false
	}
	src, dst, mask := pointsMat(from), pointsMat(to), gocv.NewMat()
	defer src.Close()
	defer dst.Close()
	defer mask.Close()
	fitted := gocv.FindHomography(src, &dst, gocv.HomograpyMethodAllPoints, 0, &mask, 1, 0.99)
	defer fitted.Close()
	if fitted.Empty() {
		return p, false
	}
	// The sign is free, and the points themselves must lie before the horizon.
	sign := math.Copysign(1, fitted.GetDoubleAt(2, 0)*from[0].X+fitted.GetDoubleAt(2, 1)*from[0].Y+fitted.GetDoubleAt(2, 2))
	for i := range 9 {
		p[i/3][i%3] = sign * fitted.GetDoubleAt(i/3, i%3)
	}
	return p, true
}

func pointsMat(points []puzzle.Point) gocv.Mat {
	mat := gocv.NewMatWithSize(len(points), 2, gocv.MatTypeCV64F)
	values, _ := mat.DataPtrFloat64() // A new Mat of doubles has them.
	for i, p := range points {
		values[2*i], values[2*i+1] = p.X, p.Y
	}
	return mat
}

// Apply maps a point. Whatever lies beyond the horizon ends up far off the page.
func (m *Projection) Apply(p puzzle.Point) puzzle.Point {
	depth := m[2][0]*p.X + m[2][1]*p.Y + m[2][2]
	if !(depth > 1e-3) {
		return puzzle.Point{X: math.MinInt16, Y: math.MinInt16}
	}
	return puzzle.Point{X: (m[0][0]*p.X + m[0][1]*p.Y + m[0][2]) / depth, Y: (m[1][0]*p.X + m[1][1]*p.Y + m[1][2]) / depth}
}
