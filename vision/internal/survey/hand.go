package survey

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// glyph is a spot on the board, with its strokes.
type glyph struct {
	*Spot
	trace
	traced bool
}

func (s *Survey) fineBox(spot scene.Spot) network.Box {
	middle := spot.Centre.Add(float64(s.origin.Col), float64(s.origin.Row))
	return network.Box{X: middle.X * finePitch, Y: middle.Y * finePitch, Width: spot.Width * finePitch, Height: spot.Height * finePitch}
}

// strokesBox is the box that a glyph's strokes fill, or else the scene network's.
func (s *Survey) strokesBox(g glyph) network.Box {
	if g.traced {
		return g.box
	}
	return s.fineBox(g.Spot.Spot)
}

// readHandwriting looks closer at a board on which someone has written: to tell that from the print, and to read it.
func (s *Survey) readHandwriting() {
	const sure, leastHeight, several = 0.7, 0.28, 3
	var glyphs []glyph
	written := 0
	for i, spot := range s.Spots {
		if spot.Crop != nil && s.Lattice.Cells.At(spot.Cell()) && spot.Height > leastHeight && spot.Kind.Something() > 0.1 {
			if glyphs = append(glyphs, glyph{Spot: &s.Spots[i]}); spot.Kind.Of(scene.Written) > sure {
				written++
			}
		}
	}
	byHand := func(g glyph) bool {
		return g.Kind.Of(scene.Written) > 0.5 || written >= several && g.Kind.Of(scene.Written, scene.Typed, scene.Note) > g.Kind.Something()/2
	}
	for i, g := range glyphs {
		if written >= several || byHand(g) {
			glyphs[i].trace, glyphs[i].traced = traceOf(s.fine, s.fineBox(g.Spot.Spot))
		}
	}
	if written >= several {
		s.partLayers(glyphs)
		s.findTracedClues(glyphs)
		s.findNotes()
	}
	glyphs = slices.DeleteFunc(glyphs, func(g glyph) bool { return !byHand(g) })
	for _, g := range glyphs {
		g.ByHand, g.Opinion.Text = true, s.readWritten(g)
	}
	s.readDigits(glyphs)
	glyphs = slices.DeleteFunc(glyphs, func(g glyph) bool { return !g.traced })
	vote(glyphs)
	doubtBlots(glyphs)
}

// readWritten has the recogniser read a glyph at several sizes and slants, since it errs differently on each.
func (s *Survey) readWritten(g glyph) scene.Odds {
	box := s.strokesBox(g)
	opinions := []scene.Odds{g.Opinion.Text}
	for _, view := range []struct{ height, width, slant float64 }{{1, 1, 0}, {1.15, 1, 0}, {0.9, 1, 0}, {1.05, 1, 0.15}, {1.05, 1, -0.15}, {1, 1.25, 0}} {
		picture := warped(s.fine, box, view.width, view.slant)
		size := picture.Rect.Size()
		within := network.Box{X: float64(size.X) / 2, Y: float64(size.Y) / 2, Width: view.width*box.Width + 5, Height: view.height * box.Height}
		opinions = append(opinions, network.Recognise(network.CropOf(picture, within)).Text)
	}
	return consensus(opinions)
}

// leastChance is what an opinion leaves to a value that it does not list.
const leastChance = 1e-4

// consensus is the geometric mean of some opinions.
func consensus(opinions []scene.Odds) scene.Odds {
	weights := map[string]float64{}
	for _, guess := range slices.Concat(opinions...) {
		weights[guess.Value] = 1
		for _, opinion := range opinions {
			weights[guess.Value] *= math.Pow(max(opinion.Of(guess.Value), leastChance), 1/float64(len(opinions)))
		}
	}
	return scene.Rank(weights)
}

// warped returns a box and its surroundings, widened and slanted about its middle.
func warped(picture *image.Gray, box network.Box, width, slant float64) *image.Gray {
	out := cv.New(int(width*box.Width+0.8*box.Height)+8, int(1.8*box.Height)+2)
	size := out.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			across, down := float64(x)+0.5-float64(size.X)/2, float64(y)+0.5-float64(size.Y)/2
			out.Pix[y*out.Stride+x] = uint8(cv.Sample(picture, box.X+across/width+slant*down, box.Y+down))
		}
	}
	return out
}

// vote lets one writer's look-alike glyphs settle each other. Likeness is measured from what all of them share.
func vote(glyphs []glyph) {
	const several, most, alike, steepness, mostWeight, rounds, ownSay = 8, 400, 0.3, 12, 300, 2, 0.1
	if len(glyphs) < several || len(glyphs) > most {
		return
	}
	forms, texts := make([]form, len(glyphs)), make([]scene.Odds, len(glyphs))
	for i, g := range glyphs {
		forms[i], texts[i] = g.form(), g.Opinion.Text
	}
	for part := range forms[0] {
		mean := 0.0
		for _, f := range forms {
			mean += f[part] / float64(len(forms))
		}
		for _, f := range forms {
			f[part] -= mean
		}
	}
	for _, f := range forms {
		f.unit()
	}
	for range rounds {
		revised := make([]scene.Odds, len(glyphs))
		for i, g := range glyphs {
			support := map[string]float64{}
			for j, other := range forms {
				weight := min(math.Exp(steepness*(forms[i].dot(other)-alike)), mostWeight)
				for _, guess := range texts[j] {
					if j != i {
						support[guess.Value] += guess.Chance * weight
					}
				}
			}
			weights := map[string]float64{}
			for _, guess := range g.Opinion.Text {
				weights[guess.Value] = guess.Chance * (1 + support[guess.Value])
			}
			revised[i] = scene.Rank(weights)
		}
		texts = revised
	}
	for i, g := range glyphs {
		weights := map[string]float64{} // Look-alikes share their flaws, so some of a glyph's own doubt stays.
		for _, guess := range g.Opinion.Text {
			weights[guess.Value] = ownSay*guess.Chance + (1-ownSay)*texts[i].Of(guess.Value)
		}
		g.Opinion.Text = scene.Rank(weights)
	}
}

// doubtBlots calls a glyph illegible if it has far more ink than its writer's others: it is struck out, or written over.
func doubtBlots(glyphs []glyph) {
	const several, blotted = 5, 2
	if len(glyphs) < several {
		return
	}
	inkOf := func(g glyph) float64 { return g.area / g.box.Height / float64(max(len(g.Opinion.Text.Best()), 1)) }
	var inks []float64
	for _, g := range glyphs {
		inks = append(inks, inkOf(g))
	}
	for _, g := range glyphs {
		if inkOf(g) > blotted*quantile(inks, 0.6) {
			weights := map[string]float64{scene.Nothing: 1}
			for _, guess := range g.Opinion.Text {
				weights[guess.Value] += guess.Chance
			}
			g.Opinion.Text = scene.Rank(weights)
		}
	}
}
