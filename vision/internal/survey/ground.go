package survey

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// The network judges colours from a few cells around, and misses small steps. So they are measured as well.

type colour [3]uint8

func (c colour) brightness() int { return int(c[0]) + int(c[1]) + int(c[2]) }

func (c colour) distance(other colour) (most int) {
	for i := range c {
		most = max(most, int(c[i])-int(other[i]), int(other[i])-int(c[i]))
	}
	return most
}

// ground is the colour behind a cell's ink: of the half along each side, and of the four corners.
type ground struct {
	halves  [4]colour
	corners colour
}

func groundOf(flat *image.RGBA, c puzzle.Cell) (g ground) {
	const rim, middle, far = network.Pitch / 8, network.Pitch / 2, network.Pitch * 7 / 8
	median := func(boxes ...image.Rectangle) (m colour) {
		var counts [3][256]int16
		total := 0
		for _, box := range boxes {
			box = box.Add(image.Pt(c.Col, c.Row).Mul(network.Pitch))
			for y := box.Min.Y; y < box.Max.Y; y++ {
				for x := box.Min.X + y%2; x < box.Max.X; x, total = x+2, total+1 {
					for channel := range m {
						counts[channel][flat.Pix[flat.PixOffset(x, y)+channel]]++
					}
				}
			}
		}
		for channel := range m {
			for below := int(counts[channel][0]); 2*below < total; below += int(counts[channel][m[channel]]) {
				m[channel]++
			}
		}
		return m
	}
	for side, half := range [4]image.Rectangle{image.Rect(rim, rim, far, middle), image.Rect(middle, rim, far, far), image.Rect(rim, middle, far, far), image.Rect(rim, rim, middle, far)} {
		g.halves[side] = median(half)
	}
	corner := image.Rect(rim-1, rim-1, 2*rim-1, 2*rim-1)
	const over = far - 2*rim + 2
	g.corners = median(corner, corner.Add(image.Pt(over, 0)), corner.Add(image.Pt(0, over)), corner.Add(image.Pt(over, over)))
	return g
}

// weighColours revises the tints and shades of a board by the measured colours of its cells.
func (s *Survey) weighColours(cells []puzzle.Cell) {
	grounds := map[puzzle.Cell]ground{}
	var steps []int // within cells, where any change is light or noise
	for _, c := range cells {
		g := groundOf(s.flat, c)
		grounds[c] = g
		steps = append(steps, g.halves[puzzle.Up].distance(g.halves[puzzle.Down]), g.halves[puzzle.Left].distance(g.halves[puzzle.Right]))
	}
	slices.Sort(steps)
	noise := steps[len(steps)*8/10]
	for _, c := range cells {
		for side, site := range map[puzzle.Direction]string{puzzle.Up: "top", puzzle.Left: "left"} {
			if other, ok := grounds[c.Step(side)]; ok {
				step := float64(grounds[c].halves[side].distance(other.halves[side.Opposite()]))
				chances := s.chances(c, site, scene.Tint)
				setLogit(chances, logit(chances[1])/2+min(3*(step/(float64(noise)+1.5)-2.5), 8))
			}
		}
	}
	if noise <= 1 { // On a screenshot or a PDF, cells of one colour have one shade.
		s.poolShades(cells, grounds)
	}
	s.weighHues(cells, grounds)
}

// hue is a colour without its brightness, which a shadow leaves as it is.
func (c colour) hue() complex128 {
	r, g, b := float64(c[0]), float64(c[1]), float64(c[2])
	return complex(r-b, (2*g-r-b)/math.Sqrt(3)) / complex(r+g+b+1, 0)
}

// weighHues tells shading from shadow, if the cells that are surely shaded have another hue than those that surely are not.
func (s *Survey) weighHues(cells []puzzle.Cell, grounds map[puzzle.Cell]ground) {
	const sure, leastApart, mostLead = 0.95, 0.03, 4
	var hues [2][]complex128 // of plain cells, and of grey ones
	for _, c := range cells {
		for shade := range hues {
			if s.chances(c, "cell", scene.Shade)[shade] > sure {
				hues[shade] = append(hues[shade], grounds[c].corners.hue())
			}
		}
	}
	var means [2]complex128
	spread := 0.0
	for shade, group := range hues {
		if len(group) < 3 {
			return
		}
		for _, hue := range group {
			means[shade] += hue / complex(float64(len(group)), 0)
		}
		for _, hue := range group {
			spread += cmplx.Abs(hue-means[shade]) / float64(len(group))
		}
	}
	apart := cmplx.Abs(means[1] - means[0])
	if apart < max(leastApart, 3*spread) {
		return
	}
	for _, c := range cells {
		hue, chances := grounds[c].corners.hue(), s.chances(c, "cell", scene.Shade)
		chances[1] *= math.Exp(mostLead * (cmplx.Abs(hue-means[0]) - cmplx.Abs(hue-means[1])) / apart)
		normalise(chances)
	}
}

func (s *Survey) poolShades(cells []puzzle.Cell, grounds map[puzzle.Cell]ground) {
	const alike, mostGroups = 3, 64
	var groups [][]puzzle.Cell
	for _, c := range cells {
		own := grounds[c]
		if slices.ContainsFunc(own.halves[:], func(half colour) bool { return half.distance(own.corners) > alike }) {
			continue // A large figure is in the way.
		}
		if i := slices.IndexFunc(groups, func(g []puzzle.Cell) bool { return grounds[g[0]].corners.distance(own.corners) <= alike }); i >= 0 {
			groups[i] = append(groups[i], c)
		} else if len(groups) < mostGroups {
			groups = append(groups, []puzzle.Cell{c})
		}
	}
	for _, group := range groups {
		pooled := slices.Repeat([]float64{1}, len(s.chances(group[0], "cell", scene.Shade)))
		for _, c := range group {
			for value, chance := range s.chances(c, "cell", scene.Shade) {
				pooled[value] *= math.Pow(chance+1e-6, 1/float64(len(group)))
			}
		}
		normalise(pooled)
		for _, c := range group {
			copy(s.chances(c, "cell", scene.Shade), pooled)
		}
	}
}
