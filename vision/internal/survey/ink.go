package survey

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// ink is how much of each channel a spot's strokes take from the ground, with the most as 1, and how much that is.
type ink struct {
	hue   [3]float64
	depth float64
}

func (s *Survey) inkOf(spot scene.Spot) (i ink) {
	middle := spot.Centre.Add(float64(s.origin.Col), float64(s.origin.Row))
	pixel := func(x, y float64) image.Point { return image.Pt(int(x*network.Pitch), int(y*network.Pitch)) }
	box := image.Rectangle{pixel(middle.X-spot.Width/2, middle.Y-spot.Height/2), pixel(middle.X+spot.Width/2, middle.Y+spot.Height/2)}.Inset(-1).Intersect(s.flat.Rect)
	var pixels []colour
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			pixels = append(pixels, colour(s.flat.Pix[s.flat.PixOffset(x, y):]))
		}
	}
	slices.SortFunc(pixels, func(a, b colour) int { return cmp.Or(a.brightness()-b.brightness(), slices.Compare(a[:], b[:])) })
	for channel := range i.hue {
		dark, light := 1.0, 1.0
		for n := range len(pixels) / 8 {
			dark, light = dark+float64(pixels[n][channel]), light+float64(pixels[len(pixels)*3/4+n][channel])
		}
		i.hue[channel] = 1 - dark/light
		i.depth = max(i.depth, i.hue[channel])
	}
	for channel := range i.hue {
		i.hue[channel] /= i.depth + 0.05
	}
	return i
}

func (i ink) apart(other ink) (most float64) {
	for channel, share := range i.hue {
		most = max(most, math.Abs(share-other.hue[channel]))
	}
	return most
}

// weighInks compares each number in the middle of a cell with the board's usual clue, which may be too far off for the
// network to see. Another hue speaks for an entry, and the very same ink against one.
func (s *Survey) weighInks() {
	inks := map[int]ink{}
	var clues []ink
	for i, spot := range s.Spots {
		if spot.Crop != nil && s.Lattice.Cells.At(spot.Cell()) && !spot.InCorner() {
			if inks[i] = s.inkOf(spot.Spot); spot.Kind.Of(scene.Clue) > 0.9 {
				clues = append(clues, inks[i])
			}
		}
	}
	if len(clues) < 3 {
		return
	}
	median := func(of func(ink) float64) float64 {
		slices.SortStableFunc(clues, func(a, b ink) int { return cmp.Compare(of(a), of(b)) })
		return of(clues[len(clues)/2])
	}
	usual := ink{depth: median(func(i ink) float64 { return i.depth })}
	for channel := range usual.hue {
		usual.hue[channel] = median(func(i ink) float64 { return i.hue[channel] })
	}
	noise := 0.04 + median(usual.apart)
	for i, own := range inks {
		apart := own.apart(usual) / noise
		factor := math.Exp(min(max(apart-4, 0), 5))
		if apart < 3 { // Worn print is paler than the rest, but of its hue.
			factor = min(max(math.Abs(own.depth-usual.depth)/usual.depth, 0.2), 1)
		}
		s.Spots[i].weigh(func(kind scene.Guess) float64 {
			if kind.Value == scene.Typed || kind.Value == scene.Written && factor > 1 {
				return factor
			}
			return 1
		})
	}
}
