package vision

import (
	"image"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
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
	for c := range t.openCells {
		if !t.isOpen(c.Add(-1, -1)) || !t.isOpen(c.Add(-1, 0)) || !t.isOpen(c.Add(0, -1)) {
			continue
		}
		h, ok := t.hoopNear(spotOf(boxOf(c).Min), 2, 0.18*pitch, 0.47*pitch)
		if !ok {
			continue
		}
		medal := mark.Medal{At: c}
		for _, glyph := range joinPieces(t.contents(h), int(0.8*h.radius)) {
			if glyph.span() >= pitch/12 {
				medal.Glyphs = append(medal.Glyphs, t.lift(glyph))
			}
		}
		t.coverDisc(h)
		t.board.Medals = append(t.board.Medals, medal)
	}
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
