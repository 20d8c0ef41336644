package vision

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// The darkness of a grey ornament, and the width of a band in pixels.
const (
	palestTint, darkestTint   = 26, 165
	narrowestBand, widestBand = 7, pitch * 9 / 16
)

// band is a wide grey line between the middles of two cells.
type band struct {
	ends        [2]puzzle.Cell
	tint, width float64
}

// readBands finds grey lines that run from cell to cell, diagonally too, and the discs on them.
func (t *tracing) readBands() {
	var bands []band
	for c, next := range t.touchingCells {
		if b, ok := t.bandBetween(c, next); ok && t.hasBanks(b) {
			bands = append(bands, b)
		}
	}
	// Two discs side by side may all but touch.
	bands = slices.DeleteFunc(bands, func(b band) bool { return t.hasBulb(b.ends[0], b) && t.hasBulb(b.ends[1], b) })
	if len(bands) < 3 { // a shadow or a crease
		return
	}
	tints := map[image.Point]float64{}
	for i := 0; i < len(bands); i++ {
		b := bands[i]
		t.board.Bands = append(t.board.Bands, b.ends)
		from, to := spotOf(middleOf(b.ends[0])), spotOf(middleOf(b.ends[1]))
		for _, c := range b.ends {
			if t.hasBulb(c, b) && !slices.Contains(t.board.Bulbs, c) {
				t.board.Bulbs = append(t.board.Bulbs, c)
			}
		}
		for p := range pixelsOf(boxOf(b.ends[0]).Union(boxOf(b.ends[1]))) {
			onBulb := func(c puzzle.Cell) bool {
				return slices.Contains(t.board.Bulbs, c) && cmplx.Abs(pixelSpot(p)-spotOf(middleOf(c))) < pitch/2-2
			}
			// The reach allows for square corners.
			atEnd := func(c puzzle.Cell) bool { return p.In(boxAround(spotOf(middleOf(c)), b.width/2+3)) || onBulb(c) }
			if distanceToStroke(pixelSpot(p), from, to) < b.width/2+3 || atEnd(b.ends[0]) || atEnd(b.ends[1]) {
				tints[p] = max(tints[p], b.tint)
			}
		}
		if i == len(bands)-1 {
			bands = append(bands, t.weakBands(bands, tints)...)
		}
	}
	for c, next := range t.touchingCells {
		if share, _ := t.traceOf(usualBand(bands, c, next), tints); share > 0.55 {
			t.board.Scraps = append(t.board.Scraps, c)
		}
	}
	for p, tint := range tints {
		t.bleach(p, tint)
	}
}

// touchingCells visits each pair of open cells that share a side or a corner.
func (t *tracing) touchingCells(yield func(a, b puzzle.Cell) bool) {
	for c := range t.openCells {
		for _, next := range []puzzle.Cell{c.Add(0, 1), c.Add(1, -1), c.Add(1, 0), c.Add(1, 1)} {
			if t.isOpen(next) && !yield(c, next) {
				return
			}
		}
	}
}

// usualBand returns a band between two cells that looks like most others.
func usualBand(bands []band, a, b puzzle.Cell) band {
	tints, widths := make([]float64, len(bands)), make([]float64, len(bands))
	for i, known := range bands {
		tints[i], widths[i] = known.tint, known.width
	}
	return band{[2]puzzle.Cell{a, b}, quantile(tints, 0.5), quantile(widths, 0.5)}
}

// weakBands finds the stretches that glare or dust has spoilt, where they carry on from known ones.
func (t *tracing) weakBands(known []band, taken map[image.Point]float64) (weak []band) {
	for c, next := range t.touchingCells {
		if !slices.ContainsFunc(known, func(b band) bool { return slices.Contains(b.ends[:], c) || slices.Contains(b.ends[:], next) }) {
			continue
		}
		b := usualBand(known, c, next)
		if share, tint := t.traceOf(b, taken); share > 0.8 && tint > 0.55*b.tint {
			weak = append(weak, b)
		}
	}
	return weak
}

// traceOf returns the share of a band's length that shows a pale ridge, and how dark that is. Pixels that are taken or inked do not count.
func (t *tracing) traceOf(b band, taken map[image.Point]float64) (share, tint float64) {
	from, to := spotOf(middleOf(b.ends[0])), spotOf(middleOf(b.ends[1]))
	length := cmplx.Abs(to - from)
	way := scaled(to-from, 1/length)
	bank := scaled(way*1i, b.width/2+5)
	mean := func(p complex128) float64 { return (t.at(p+2i*way) + t.at(p) + t.at(p-2i*way)) / 3 }
	var ridges []float64
	seen := 0
	for along := 2.0; along < length-2; along += 2 {
		here := from + scaled(way, along)
		if taken[image.Pt(int(real(here)), int(imag(here)))] > 0 || mean(here) > 1.6*b.tint+10 {
			continue
		}
		seen++
		if ridge := mean(here) - (mean(here+bank)+mean(here-bank))/2; ridge > 0.3*b.tint {
			ridges = append(ridges, ridge)
		} else if math.Abs(along-length/2) < 5 { // A line of the board darkens the banks too.
			seen--
		}
	}
	return float64(len(ridges)) / float64(max(seen, 10)), quantile(ridges, 0.5)
}

// hasBanks reports whether the page is lighter on both sides of a band, as it is not along the edge of a shadow.
func (t *tracing) hasBanks(b band) bool {
	from, to := spotOf(middleOf(b.ends[0])), spotOf(middleOf(b.ends[1]))
	across := scaled((to-from)*1i, (b.width/2+7)/cmplx.Abs(to-from))
	light := func(off complex128) (lightest float64) {
		for _, share := range []float64{0.3, 0.38, 0.62, 0.7} {
			p := from + scaled(to-from, share) + off
			lightest = max(lightest, valueAt(t.flat, image.Pt(int(real(p)), int(imag(p)))))
		}
		return lightest
	}
	return min(light(across), light(-across)) > 1.04*light(0)
}

// bleach takes a tint off a pixel, and leaves the darker ink that is printed over it.
func (t *tracing) bleach(p image.Point, tint float64) {
	tint += 6
	t.set(p, (valueAt(t.dark, p)-tint)*255/(255-tint))
}

func (t *tracing) bandBetween(a, b puzzle.Cell) (band, bool) {
	from, to := spotOf(middleOf(a)), spotOf(middleOf(b))
	length := cmplx.Abs(to - from)
	way := scaled(to-from, 1/length)
	const pinhole = 6 // pixels that one grain of dust may blank
	var axis []float64
	blank := 0
	for along := 4.0; along <= length-4; along++ {
		here := from + scaled(way, along)
		darkness := min(t.at(here+2i*way), t.at(here-2i*way))
		if darkness < 0.6*palestTint {
			if blank++; blank > pinhole {
				return band{}, false
			}
		}
		axis = append(axis, darkness)
	}
	tint := quantile(axis, 0.25)
	weak := func(darkness float64) bool { return darkness < 0.6*tint }
	if first := slices.IndexFunc(axis, weak); first >= 0 && slices.ContainsFunc(axis[min(first+pinhole, len(axis)):], weak) {
		return band{}, false
	}
	if tint < palestTint || tint > darkestTint {
		return band{}, false
	}
	// Digits, discs and lines only add to the width, so it is taken where it is least.
	var widths []float64
	for along := 0.25 * length; along <= 0.75*length; along += 2 {
		var reach [2]float64
		for i, side := range [2]complex128{1i * way, -1i * way} {
			for reach[i] < pitch/2 && t.at(from+scaled(way, along)+scaled(side, reach[i])) > tint/2 {
				reach[i] += 0.5
			}
		}
		widths = append(widths, 2*max(reach[0], reach[1]))
	}
	width := quantile(widths, 0.1)
	// A thin dark line looks wide and grey once it is blurred, but it is darker along its middle.
	var core []float64
	for along := 4.0; along <= length-4; along++ {
		core = append(core, t.at(from+scaled(way, along)))
	}
	return band{[2]puzzle.Cell{a, b}, tint, width}, width > narrowestBand+1 && width < widestBand && quantile(core, 0.25) < 1.12*tint+3
}

func (t *tracing) hasBulb(c puzzle.Cell, b band) bool {
	radius := math.Max(b.width/2+5, 17)
	return t.around(spotOf(middleOf(c)), radius)[1] > 0.6*b.tint
}
