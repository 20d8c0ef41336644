package puzzle

import "math"

// Mesh gives each lattice point of a board its position on a page, so that tilt and
// page curl are one case. It has one more row and column than the board has cells.
type Mesh struct {
	Points [][]Point
}

// Place maps a position on the board to the page. Beyond the board, the outermost cells carry on.
func (m Mesh) Place(p Point) Point {
	row := min(max(int(math.Floor(p.Y)), 0), len(m.Points)-2)
	col := min(max(int(math.Floor(p.X)), 0), len(m.Points[0])-2)
	x, y := p.X-float64(col), p.Y-float64(row)
	top := m.Points[row][col].Toward(m.Points[row][col+1], x)
	bottom := m.Points[row+1][col].Toward(m.Points[row+1][col+1], x)
	return top.Toward(bottom, y)
}

// Corners returns the board's corners on the page, clockwise from its own top left.
func (m Mesh) Corners() [4]Point {
	top, bottom := m.Points[0], m.Points[len(m.Points)-1]
	return [4]Point{top[0], top[len(top)-1], bottom[len(bottom)-1], bottom[0]}
}

// Scaled returns the mesh in other units.
func (m Mesh) Scaled(by float64) Mesh {
	points := make([][]Point, len(m.Points))
	for r, row := range m.Points {
		for _, p := range row {
			points[r] = append(points[r], Point{p.X * by, p.Y * by})
		}
	}
	return Mesh{points}
}
