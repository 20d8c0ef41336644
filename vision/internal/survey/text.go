package survey

import (
	"image"
	"math"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// readText has the recogniser read a box of the fine board. The scene network's boxes are a little off, which matters
// for small print: so where doubt is left, it also reads the box that the ink itself fills, and the surer reading counts for more.
func (s *Survey) readText(box network.Box) (*network.Crop, network.Opinion) {
	const sure = 0.995
	read := func(box network.Box) (*network.Crop, network.Opinion) {
		box.Width += 0.06 * finePitch // A box that is too narrow loses a digit, and the recogniser has learnt to pass over the rest.
		crop := network.CropOf(s.fine, box)
		return crop, network.Recognise(crop)
	}
	clarity := func(o network.Opinion) float64 { return o.Text.Of(o.Text.Best()) }
	crop, opinion := read(box)
	if clarity(opinion) > sure {
		return crop, opinion
	}
	fitted, ok := inkWithin(s.fine, box, crop.IsLight())
	if !ok {
		return crop, opinion
	}
	otherCrop, other := read(fitted)
	if clarity(other) > clarity(opinion) {
		crop = otherCrop
	}
	weights := map[string]float64{}
	for _, o := range []network.Opinion{opinion, other} {
		for _, g := range o.Text {
			weights[g.Value] += g.Chance / (1.02 - clarity(o))
		}
	}
	opinion.Text = scene.Rank(weights)
	return crop, opinion
}

// inkWithin returns the box around the patches of ink that are about as tall as a box, and have their middles in or by it.
func inkWithin(picture *image.Gray, box network.Box, light bool) (network.Box, bool) {
	across, down := box.Width/2+0.7*box.Height, 1.15*box.Height
	window := image.Rect(int(box.X-across), int(box.Y-down), int(box.X+across)+1, int(box.Y+down)+1).Intersect(picture.Rect)
	if window.Empty() {
		return box, false
	}
	var ink image.Rectangle
	for _, patch := range cv.Patches(cv.Crop(picture, window, 0), light) {
		patch = patch.Add(window.Min)
		middle := boxOf(patch)
		near := math.Abs(middle.X-box.X) < box.Width/2+0.2*box.Height && math.Abs(middle.Y-box.Y) < 0.5*box.Height
		if near && middle.Height > 0.65*box.Height && patch.In(window.Inset(1)) {
			ink = ink.Union(patch)
		}
	}
	// Glyphs that touch a line are left out with it, and what remains would read as another number.
	return boxOf(ink), float64(ink.Dx()) > box.Width-0.35*box.Height && !ink.Empty()
}

func boxOf(r image.Rectangle) network.Box {
	return network.Box{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2, Width: float64(r.Dx()), Height: float64(r.Dy())}
}
