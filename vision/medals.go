package vision

import (
	"image"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// hoop is a thin circle.
type hoop struct {
	centre        complex128
	radius, reach float64 // reach is half its thickness, soft edge included
}

// beyond is how far outside the circle a pixel lies.
func (h hoop) beyond(p image.Point) float64 { return cmplx.Abs(pixelSpot(p)-h.centre) - h.radius }

func (h hoop) box() image.Rectangle { return boxAround(h.centre, h.radius+h.reach+1) }

// around returns the darkness on a circle, weakest first.
func (t *tracing) around(centre complex128, radius float64) (values [ringRays]float64) {
	for i, way := range rayWays {
		values[i] = t.at(centre + complex(radius*way[0], radius*way[1]))
	}
	slices.Sort(values[:])
	return values
}

// hoopNear looks for a thin circle whose centre lies within some pixels of a place.
func (t *tracing) hoopNear(place complex128, slack int, least, most float64) (hoop, bool) {
	var best hoop
	strongest := 0.0
	for shift := range pixelsOf(image.Rect(-slack, -slack, slack+1, slack+1)) {
		centre := place + spotOf(shift)
		for radius := least; radius <= most; radius += 0.8 {
			gaps := 0
			for i := 0; i < ringRays && gaps < 2; i++ {
				if way := rayWays[(2+7*i)%ringRays]; t.at(centre+complex(radius*way[0], radius*way[1])) < faintestStroke {
					gaps++
				}
			}
			if gaps < 2 {
				if on := t.around(centre, radius); on[1]+on[6]+on[12] > strongest {
					best, strongest = hoop{centre: centre, radius: radius}, on[1]+on[6]+on[12]
				}
			}
		}
	}
	if strongest == 0 {
		return best, false
	}
	on := t.around(best.centre, best.radius)
	if on[1] < 0.4*on[12] || t.around(best.centre, best.radius+5)[8] > 0.35*on[8] || t.around(best.centre, best.radius-4.5)[5] > 0.5*on[8] {
		return best, false
	}
	// The darkest circle of a thick line need not be its middle.
	inner, outer := best.radius, best.radius
	for t.around(best.centre, inner)[5] > 0.4*on[5] && inner > best.radius-5 {
		inner -= 0.25
	}
	for t.around(best.centre, outer)[5] > 0.4*on[5] && outer < best.radius+5 {
		outer += 0.25
	}
	return hoop{best.centre, (inner + outer) / 2, (outer-inner)/2 + 1}, true
}

// contents rubs out a circle, and returns the glyphs in it. If there are none, it leaves the circle.
func (t *tracing) contents(h hoop) []blob {
	glyphs := t.glyphsIn(h.box(), func(p image.Point) bool { return h.beyond(p) < -h.reach })
	// What lies along the rim alone is the circle's own.
	glyphs = slices.DeleteFunc(glyphs, func(b blob) bool {
		return !slices.ContainsFunc(b.pixels, func(p image.Point) bool { return h.beyond(p) < -h.reach-2 })
	})
	for p := range pixelsOf(h.box()) {
		if beyond := h.beyond(p); len(glyphs) > 0 && beyond >= -h.reach && beyond < h.reach+1 {
			t.cover(p)
		}
	}
	return glyphs
}

func (t *tracing) coverDisc(h hoop) {
	for p := range pixelsOf(h.box()) {
		if h.beyond(p) < h.reach+1 {
			t.cover(p)
		}
	}
}

// readMedals finds the circles on lattice points.
func (t *tracing) readMedals() {
	var bare []puzzle.Cell
	var radii, strengths []float64
	for c := range t.openCells {
		if !t.isOpen(c.Add(-1, -1)) || !t.isOpen(c.Add(-1, 0)) || !t.isOpen(c.Add(0, -1)) {
			continue
		}
		h, ok := t.hoopNear(spotOf(boxOf(c).Min), 2, 0.18*pitch, 0.47*pitch)
		if !ok {
			bare = append(bare, c)
			continue
		}
		radii, strengths = append(radii, h.radius), append(strengths, hoopTrace(t.dark, h.centre, h.radius))
		medal := mark.Medal{At: c}
		glyphs := joinPieces(t.contents(h), int(0.8*h.radius))
		peak := merge(glyphs...).level(t.dark, 0.9)
		for _, glyph := range glyphs {
			if glyph.span() >= pitch/12 {
				medal.Glyphs = append(medal.Glyphs, t.lift(glyph))
			}
		}
		if len(glyphs) > 0 && t.holdsMore(h, peak) {
			t.board.Scraps = append(t.board.Scraps, c)
		}
		t.coverDisc(h)
		t.board.Medals = append(t.board.Medals, medal)
	}
	for _, c := range bare {
		if len(radii) > 0 && hoopTrace(t.dark, spotOf(boxOf(c).Min), quantile(radii, 0.5)) > leastTrace*quantile(strengths, 0.5) {
			t.board.Scraps = append(t.board.Scraps, c)
		}
	}
}

// holdsMore reports whether a circle still has ink in it once its glyphs are lifted, as it has if one was paler than the rest.
func (t *tracing) holdsMore(h hoop, peak float64) bool {
	var darkness []float64
	for p := range pixelsOf(h.box()) {
		if h.beyond(p) < -h.reach-2 {
			darkness = append(darkness, valueAt(t.dark, p))
		}
	}
	const least = 16 // pixels of a small, broken digit
	return len(darkness) > least && quantile(darkness, 1-least/float64(len(darkness))) > 0.35*peak
}

// leastTrace is the share of a board's usual mark from which a trace may be one that glare or blur has spoilt.
const leastTrace = 0.22

// hoopTrace is how much most of a circle near a place stands out from what lies beside it.
func hoopTrace(ink *image.Gray, place complex128, radius float64) (trace float64) {
	for shift := range pixelsOf(image.Rect(-1, -1, 2, 2)) {
		centre := place + 2*spotOf(shift)
		var ridges [ringRays]float64
		for i, way := range rayWays {
			at := func(r float64) float64 { return cv.Sample(ink, real(centre)+r*way[0], imag(centre)+r*way[1]) }
			ridges[i] = at(radius) - min(at(radius+4), at(radius-4))
		}
		trace = max(trace, quantile(ridges[:], 0.3))
	}
	return trace
}

// joinPieces puts together the digits whose hairlines have broken.
func joinPieces(pieces []blob, tallest int) []blob {
	for i := 0; i < len(pieces); i++ {
		for j := i + 1; j < len(pieces); j++ {
			a, b := pieces[i], pieces[j]
			both := a.box.Union(b.box)
			if a.box.Inset(-4).Overlaps(b.box) && both.Dy() <= max(tallest, a.box.Dy(), b.box.Dy()) && (10*both.Dx() < 8*both.Dy() || both.Dx() < max(a.box.Dx(), b.box.Dx())+3) {
				pieces[i], pieces, j = merge(a, b), slices.Delete(pieces, j, j+1), i
			}
		}
	}
	return pieces
}
