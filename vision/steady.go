package vision

import (
	"math"
	"math/cmplx"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// steadied returns a tracing by a smoother mesh if more cages close on it, since their lines pull lattice points aside.
func (t *tracing) steadied(level cv.Level) *tracing {
	if t.cages.hints < 3 {
		return t
	}
	best := t
	for _, degree := range []int{1, 3} {
		mesh, moved := smoothed(t.board.Mesh, degree)
		if moved < 1.0/pitch {
			break
		}
		board := *t.board
		board.Mesh = mesh
		trial := &sheet{board: &board}
		trial.flatten(level)
		if other := newTracing(trial); other.cages.strength > best.cages.strength {
			best = other
		}
	}
	if best != t {
		t.board.Mesh, t.flat = best.board.Mesh, best.flat
		best.sheet = t.sheet
		t.remeasure()
	}
	return best
}

// smoothed fits a polynomial to the lattice points that agree with each other. It also returns the longest move, in cells.
func smoothed(mesh puzzle.Mesh, degree int) (puzzle.Mesh, float64) {
	rows, cols := len(mesh.Points), len(mesh.Points[0])
	var terms [][]float64
	for down := range min(degree+1, rows) {
		for across := range min(degree+1-down, cols) {
			term := make([]float64, rows*cols)
			for i := range term {
				term[i] = math.Pow(float64(i/cols)/float64(rows)-0.5, float64(down)) * math.Pow(float64(i%cols)/float64(cols)-0.5, float64(across))
			}
			terms = append(terms, term)
		}
	}
	// The fit is made along the board's own axes, since a point is often pulled along one and true along the other.
	first, last := mesh.Points[0][0], mesh.Points[0][cols-1]
	step := scaled(complex(last.X-first.X, last.Y-first.Y), 1/float64(cols-1))
	xs, ys := make([]float64, rows*cols), make([]float64, rows*cols)
	for i := range xs {
		p := mesh.Points[i/cols][i%cols]
		z := complex(p.X, p.Y) / step
		xs[i], ys[i] = real(z), imag(z)
	}
	fitX, fitY := robustFit(terms, xs), robustFit(terms, ys)
	points, moved := make([][]puzzle.Point, rows), 0.0
	for i := range xs {
		z := complex(fitX[i], fitY[i])
		points[i/cols] = append(points[i/cols], puzzle.Point{X: real(z * step), Y: imag(z * step)})
		moved = max(moved, cmplx.Abs(z-complex(xs[i], ys[i])))
	}
	return puzzle.Mesh{Points: points}, moved
}

// robustFit returns the blend of terms that is nearest to most of the values, by reweighted least squares.
func robustFit(terms [][]float64, values []float64) []float64 {
	const tolerance = 0.015 // cells
	weights := make([]float64, len(values))
	dot := func(a, b []float64) (sum float64) {
		for i, w := range weights {
			sum += w * a[i] * b[i]
		}
		return sum
	}
	add := func(to, term []float64, times float64) {
		for i := range to {
			to[i] += times * term[i]
		}
	}
	fit := values
	for range 12 {
		for i, value := range values {
			miss := (value - fit[i]) / tolerance
			weights[i] = 1 / (1 + miss*miss)
		}
		fit = make([]float64, len(values))
		var basis [][]float64
		for _, term := range terms {
			own := append([]float64(nil), term...)
			for _, earlier := range basis {
				add(own, earlier, -dot(own, earlier)/dot(earlier, earlier))
			}
			basis = append(basis, own)
			add(fit, own, dot(values, own)/dot(own, own))
		}
	}
	return fit
}
