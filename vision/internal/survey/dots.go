package survey

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// followDots lets a board of dots reach just as far as its dots do. It has no frame, so the network can only guess where it ends.
func (s *Survey) followDots() {
	unseen := func(point puzzle.Cell) bool {
		shift := s.answers.At(point).Shift
		return s.outside(s.mesh.Place(point.Corner().Add(shift.X, shift.Y)), 0.08)
	}
	dot := func(point puzzle.Cell) float64 {
		if !s.answers.Has(point) || unseen(point) {
			return 0
		}
		return s.chances(point, "point", scene.Dot)[1]
	}
	lead := 0.0
	for _, c := range s.Lattice.Members() {
		lead += dot(c.Add(s.origin.Row, s.origin.Col)) - 0.6
	}
	if lead <= 0 {
		return
	}
	// Where the picture ends short of the dots, a lane is the board's only if it holds text.
	cutLanes := func(c puzzle.Cell) (lanes [][2]int) {
		if unseen(c) && unseen(c.Add(0, 1)) || unseen(c.Add(1, 0)) && unseen(c.Add(1, 1)) {
			lanes = append(lanes, [2]int{0, c.Row})
		}
		if unseen(c) && unseen(c.Add(1, 0)) || unseen(c.Add(0, 1)) && unseen(c.Add(1, 1)) {
			lanes = append(lanes, [2]int{1, c.Col})
		}
		return lanes
	}
	written := map[[2]int]bool{}
	for _, v := range s.votes {
		for _, lane := range cutLanes(scene.Spot{Centre: v.Centre}.Cell()) {
			written[lane] = written[lane] || v.Chances[0] < 0.5
		}
	}
	for c := range s.answers.All() {
		corners, lanes := []puzzle.Cell{c, c.Add(0, 1), c.Add(1, 0), c.Add(1, 1)}, cutLanes(c)
		if len(lanes) > 0 && written[lanes[0]] && written[lanes[len(lanes)-1]] || s.chances(c, "cell", scene.Hidden)[1] > 0.5 {
			continue
		}
		// A cell just outside has two dots, and one inside may have lost one.
		dots := []float64{dot(corners[0]), dot(corners[1]), dot(corners[2]), dot(corners[3])}
		slices.Sort(dots)
		place := s.chances(c, "cell", scene.Place)
		setLogit(place, logit(dots[1])+logit(place[1])/2)
	}
}

// dotNear returns how far from a lattice point, in cells, the middle of its dot lies, if it has one that stands clear of other ink.
func (s *Survey) dotNear(at puzzle.Cell) (middle puzzle.Point, ok bool) {
	const reach = 10 // pixels
	window := image.Rect(-reach, -reach, reach, reach).Add(image.Pt(at.Col, at.Row).Mul(network.Pitch))
	if s.chances(at, "point", scene.Dot)[1] < 0.5 || !window.In(s.flat.Rect) {
		return middle, false
	}
	grey := cv.New(2*reach, 2*reach)
	for i := range grey.Pix {
		grey.Pix[i] = s.flat.RGBAAt(window.Min.X+i%(2*reach), window.Min.Y+i/(2*reach)).G
	}
	dots := slices.DeleteFunc(cv.Patches(grey, false), func(patch image.Rectangle) bool { return !patch.In(grey.Rect.Inset(1)) })
	if len(dots) != 1 || int(slices.Max(grey.Pix))-int(slices.Min(grey.Pix)) < 4*leastDepth {
		return middle, false
	}
	box := boxOf(dots[0])
	return puzzle.Point{X: (box.X - reach) / network.Pitch, Y: (box.Y - reach) / network.Pitch}, true
}

// outside reports whether a point lies beyond the picture by more than some share of a cell.
func (s *Survey) outside(pixel puzzle.Point, slack float64) bool {
	size := s.photo.Size()
	return max(-pixel.X, -pixel.Y, pixel.X-float64(size.X), pixel.Y-float64(size.Y)) > slack*s.pitch
}
