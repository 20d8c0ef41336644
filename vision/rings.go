package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

const ringRays = 24

var rayWays = func() (ways [ringRays][2]float64) {
	for i := range ways {
		ways[i][1], ways[i][0] = math.Sincos(2 * math.Pi * (float64(i) + 0.5) / ringRays)
	}
	return ways
}()

// readRings finds outlined circles. It runs before the lines are erased, which would cut those that touch them.
func (s *sheet) readRings() {
	var radii, thicknesses, strengths []float64
	for c, cell := range s.board.All() {
		if cell.Shade == puzzle.Black {
			continue
		}
		middle := middleOf(c)
		if x, y, radius, thickness, ok := s.ringAround(float64(middle.X), float64(middle.Y), 0.29*pitch, 0.5*pitch); ok {
			if cell.On {
				radii, thicknesses = append(radii, radius), append(thicknesses, thickness)
				strengths = append(strengths, hoopTrace(s.ink, complex(x, y), radius))
			}
			s.liftRing(cell, hoop{complex(x, y), radius, thickness/2 + 1.5})
		}
	}
	if len(radii) < 3 { // They may be letters O.
		return
	}
	// The others tell what a broken or pale one looks like.
	usual, strength := hoop{0, quantile(radii, 0.5), quantile(thicknesses, 0.5)/2 + 2.5}, quantile(strengths, 0.5)
	for c, cell := range s.board.All() {
		if !cell.On || cell.Plate != nil || cell.Shade == puzzle.Black || histogramOf(s.ink, boxOf(c).Inset(pitch/5)).quantile(0.3) >= faintestStroke {
			continue
		}
		usual.centre = spotOf(middleOf(c))
		if trace := hoopTrace(s.ink, usual.centre, usual.radius); trace > 0.6*strength {
			s.liftRing(cell, usual)
		} else if trace > max(leastTrace*strength, 12) {
			s.board.Scraps = append(s.board.Scraps, c)
		}
	}
}

func (s *sheet) liftRing(cell *mark.Cell, ring hoop) {
	cell.Plate = &mark.Plate{Kind: puzzle.Circle, Tone: puzzle.White, Size: 2 * ring.radius / pitch}
	for p := range pixelsOf(ring.box()) {
		if math.Abs(ring.beyond(p)) < ring.reach {
			fill(s.ink, image.Rectangle{p, p.Add(image.Pt(1, 1))}, 0)
		}
	}
}

// ringAround looks for a thin ring with a centre near the given one.
func (s *sheet) ringAround(x, y, least, most float64) (cx, cy, radius, thickness float64, ok bool) {
	diagonals := 0
	for _, i := range []int{2, 8, 14, 20} {
		peak := 0.0
		for r := least - 2; r <= most+1; r++ {
			peak = max(peak, valueAt(s.ink, image.Pt(int(x+r*rayWays[i][0]), int(y+r*rayWays[i][1]))))
		}
		if peak > 20 {
			diagonals++
		}
	}
	if diagonals < 4 {
		return 0, 0, 0, 0, false
	}
	// around returns the ink on a circle, weakest first.
	around := func(x, y, r float64) (values [ringRays]float64) {
		for i, way := range rayWays {
			values[i] = cv.Sample(s.ink, x+r*way[0], y+r*way[1])
		}
		slices.Sort(values[:])
		return values
	}
	best := 0.0
	try := func(x, y, r float64) {
		if values := around(x, y, r); r >= least && r <= most && values[1]+values[6] > best {
			best, cx, cy, radius = values[1]+values[6], x, y, r
		}
	}
	for r := least; r <= most; r++ {
		for _, shift := range [5][2]float64{{0, 0}, {1.5, 0}, {-1.5, 0}, {0, 1.5}, {0, -1.5}} {
			try(x+shift[0], y+shift[1], r)
		}
	}
	for range 2 {
		x, y, r := cx, cy, radius
		for i := range 27 {
			try(x+0.7*float64(i%3-1), y+0.7*float64(i/3%3-1), r+0.5*float64(i/9-1))
		}
	}
	on := around(cx, cy, radius)
	inside, outside := around(cx, cy, radius-6)[12], around(cx, cy, radius+5)[3]
	if on[1] < 16 || on[2] < 0.4*on[12] || max(inside, outside) > 0.45*on[6] {
		return 0, 0, 0, 0, false
	}
	gaps := 0
	for i := range 3 * ringRays {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / (3 * ringRays))
		ink := func(r float64) float64 { return cv.Sample(s.ink, cx+r*cos, cy+r*sin) }
		if max(ink(radius-1), ink(radius), ink(radius+1)) < 0.4*on[12] {
			gaps++
		}
	}
	if gaps > 3 {
		return 0, 0, 0, 0, false
	}
	for r := radius - 5; r <= radius+5; r += 0.5 {
		if around(cx, cy, r)[8] > 0.3*on[8] {
			thickness += 0.5
		}
	}
	return cx, cy, radius, thickness, thickness < 9 // Any thicker, it is a black disc with a digit on it.
}
