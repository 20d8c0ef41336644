package survey

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// mirroredSites says where each site of a cell lies once the board is mirrored in its diagonal.
var mirroredSites = map[string]string{"top": "left", "left": "top", "point": "point"}

// lookAgain takes a second opinion on the lines and arrows of a board, if any is in doubt. The network errs elsewhere
// when the board is mirrored, and less when nothing is shaded.
func (s *Survey) lookAgain(cells []puzzle.Cell) {
	const sure = 0.9
	grey := map[puzzle.Cell]bool{}
	for _, c := range cells {
		grey[c] = s.greyChance(c) > 0.5
	}
	each := func(visit func(c puzzle.Cell, head network.Head, shaded bool)) {
		for _, head := range network.Heads() {
			family, back := scene.Family(head.Family), map[string]puzzle.Direction{"top": puzzle.Up, "left": puzzle.Left}[head.Site]
			for c := range s.answers.All() {
				ownGrey, on := grey[c]
				otherGrey, otherOn := grey[c.Step(back)]
				switch shaded := ownGrey || otherGrey; {
				case family == scene.Link && (on || otherOn), family == scene.Line && on && otherOn && !shaded,
					(family == scene.RisingLink || family == scene.FallingLink) && on:
					visit(c, head, shaded)
				}
			}
		}
	}
	doubtful := false
	each(func(c puzzle.Cell, head network.Head, _ bool) {
		doubtful = doubtful || slices.Max(s.chances(c, head.Site, scene.Family(head.Family))) < sure
	})
	if !doubtful {
		return
	}
	var second Survey
	second.answers, _ = lookInTiles(mirrored(s.unshaded(grey)))
	each(func(c puzzle.Cell, head network.Head, shaded bool) {
		family, weight := scene.Family(head.Family), 0.5
		if shaded {
			weight = 0.75
		}
		chances := s.chances(c, head.Site, family)
		for value, other := range second.chances(puzzle.Cell{Row: c.Col, Col: c.Row}, mirroredSites[head.Site], family) {
			chances[value] = math.Pow(chances[value]+1e-9, 1-weight) * math.Pow(other+1e-9, weight)
		}
		normalise(chances)
	})
}

// unshaded returns the flat board with its grey cells as white as paper, and ruled.
func (s *Survey) unshaded(grey map[puzzle.Cell]bool) *image.RGBA {
	const rule = 170
	flat := &image.RGBA{Pix: slices.Clone(s.flat.Pix), Stride: s.flat.Stride, Rect: s.flat.Rect}
	for c, is := range grey {
		if !is {
			continue
		}
		ground := groundOf(s.flat, c).corners
		for at := range puzzle.NewGrid(network.Pitch, network.Pitch, false).All() {
			pixel, brightest := flat.Pix[flat.PixOffset(c.Col*network.Pitch+at.Col, c.Row*network.Pitch+at.Row):], paper
			if at.Row == 0 || at.Col == 0 {
				brightest = rule
			}
			for channel, under := range ground {
				pixel[channel] = uint8(min(int(pixel[channel])*paper/max(int(under), 1), brightest))
			}
		}
	}
	return flat
}

func mirrored(picture *image.RGBA) *image.RGBA {
	size := picture.Rect.Size()
	out := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	for y := range size.Y {
		for x := range size.X {
			out.SetRGBA(y, x, picture.RGBAAt(x, y))
		}
	}
	return out
}
