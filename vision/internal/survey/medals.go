package survey

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// partMedals reads the digits in each circle on a lattice point from their own ink. They stand closer together than the
// network's sites, so its boxes run them into one another. Where the ink is not clear, those boxes stay.
func (s *Survey) partMedals() {
	for _, c := range s.Lattice.Members() {
		at := c.Add(s.origin.Row, s.origin.Col)
		if s.chances(at, "point", scene.Medal)[1] < 0.5 {
			continue
		}
		shift := s.answers.At(at).Shift
		point := at.Corner().Add(shift.X, shift.Y)
		middle, radius := ringNear(s.fine, puzzle.Point{X: point.X * finePitch, Y: point.Y * finePitch})
		if spots := s.digitsWithin(middle, radius); len(spots) > 0 {
			s.Spots = append(slices.DeleteFunc(s.Spots, func(spot Spot) bool { return spot.Near(c) }), spots...)
			continue
		}
		for i, spot := range s.Spots {
			if spot.Near(c) && spot.Crop != nil {
				s.readWholeRow(&s.Spots[i], middle, radius)
			}
		}
	}
}

// readWholeRow reads a row of digits again from side to side of its circle. One that its box has lost leaves a puzzle with the same answer.
func (s *Survey) readWholeRow(spot *Spot, middle puzzle.Point, radius float64) {
	const trust = 10 // in a longer reading, against the box's own
	at := spot.Centre.Add(float64(s.origin.Col), float64(s.origin.Row))
	if math.Abs(at.X*finePitch-middle.X) > radius/4 {
		return
	}
	crop := network.CropOf(s.fine, network.Box{X: middle.X, Y: at.Y * finePitch, Width: max(1.25*radius, spot.Width*finePitch), Height: spot.Height * finePitch})
	weights, own := map[string]float64{}, spot.Opinion.Text.Best()
	for _, g := range network.Recognise(crop).Text {
		if len(g.Value) > len(own) && strings.Contains(g.Value, own) {
			weights[g.Value] = trust * g.Chance * g.Chance
		}
	}
	for _, g := range spot.Opinion.Text {
		weights[g.Value] += g.Chance
	}
	spot.Opinion.Text = scene.Rank(weights)
}

func (s *Survey) digitsWithin(middle puzzle.Point, radius float64) (spots []Spot) {
	const leastHeight, legible = 0.3, 0.7 // of the radius, and the chance of a reading
	window := image.Rect(int(middle.X-radius), int(middle.Y-radius), int(middle.X+radius)+1, int(middle.Y+radius)+1)
	disc := cv.Crop(s.fine, window, 0)
	paper := slices.Sorted(slices.Values(disc.Pix))[len(disc.Pix)*3/4]
	for i := range disc.Pix {
		if at := window.Min.Add(image.Pt(i%disc.Stride, i/disc.Stride)); math.Hypot(float64(at.X)+0.5-middle.X, float64(at.Y)+0.5-middle.Y) > 0.84*radius {
			disc.Pix[i] = paper
		}
	}
	for _, patch := range cv.Patches(disc, false) {
		box := boxOf(patch.Add(window.Min))
		if box.Height < leastHeight*radius || box.Width < 3 {
			continue
		}
		crop, opinion := s.readText(box)
		if text := opinion.Text; text.Best() == scene.Nothing || text[0].Chance < legible || box.Height > 1.2*radius {
			return nil
		}
		centre := puzzle.Point{X: box.X/finePitch - float64(s.origin.Col), Y: box.Y/finePitch - float64(s.origin.Row)}
		spots = append(spots, Spot{scene.Spot{Centre: centre, Width: box.Width / finePitch, Height: box.Height / finePitch, Kind: scene.Sure(scene.Clue)}, crop, opinion, false})
	}
	return spots
}

// ringNear returns the darkest circle about a point of the fine board.
func ringNear(fine *image.Gray, near puzzle.Point) (middle puzzle.Point, radius float64) {
	const samples, reach = 24, 3
	darkest := math.Inf(1)
	for offset := range puzzle.NewGrid(2*reach+1, 2*reach+1, false).All() {
		at := near.Add(float64(offset.Col-reach), float64(offset.Row-reach))
		for r := 0.22 * finePitch; r < 0.47*finePitch; r++ {
			sum := 0.0
			for i := range samples {
				sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / samples)
				sum += cv.Sample(fine, at.X+r*cos, at.Y+r*sin)
			}
			if sum < darkest {
				darkest, middle, radius = sum, at, r
			}
		}
	}
	return middle, radius
}
