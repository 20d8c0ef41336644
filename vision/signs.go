package vision

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// figure is a wedge or an X: straight arms that leave a hub.
type figure struct {
	mark.Sign
	hub  complex128
	ends []complex128 // in order around the hub
	hoop hoop         // if it is circled
}

// readSigns finds wedges, Xs and dots on the middles of edges.
func (t *tracing) readSigns() {
	var figures []figure
	var blots []puzzle.Cell
	var trace puzzle.Cell // beside the darkest ink that is too pale to be a sign
	darkest, palest := 0.0, 0.0
	type straddled struct {
		line            *line
		clearance, peak float64
	}
	var inked []straddled
	for l := range t.eachLine {
		if !t.isOpen(l.cell) || !t.isOpen(l.cell.Step(l.side)) {
			continue
		}
		clearance := t.lineClearance(l)
		if peak := t.straddling(l, clearance); peak >= 1.5*faintestStroke {
			inked = append(inked, straddled{l, clearance, peak})
		} else if peak > max(palest, 0.6*faintestStroke) {
			palest, trace = peak, l.cell
		}
	}
	for _, edge := range inked {
		l, clearance, peak := edge.line, edge.clearance, edge.peak
		middle := spotOf(l.at(pitch/2, 0))
		h, circled := t.hoopNear(middle, 2, 0.14*pitch, 0.3*pitch)
		free := func(z complex128) bool {
			if circled {
				return cmplx.Abs(z-h.centre) < h.radius-h.reach
			}
			return math.Abs(real((z-middle)/spotOf(stepOf(l.side)))) > clearance
		}
		room := 0.3 * pitch
		if circled {
			middle, room = h.centre, h.radius-h.reach
		}
		if !circled && t.hasEdgeDot(l, peak) {
			t.board.Scraps = append(t.board.Scraps, l.cell)
			continue
		}
		if !circled && 3*len(blots) > len(inked) { // too many for the rest to be signs
			continue
		}
		f, ok := t.fitFigure(middle, room, peak, free)
		switch {
		case ok && t.standsAlone(f, peak, free):
			f.Cell, f.Side, f.Circled, f.hoop = l.cell, l.side, circled, h
			figures, darkest = append(figures, f), max(darkest, peak)
		case circled:
			t.board.Scraps = append(t.board.Scraps, l.cell)
		default:
			blots = append(blots, l.cell)
		}
	}
	// Ink on an edge may be an arrow, or a wide number. Whichever there is more of, the rest is a spoilt one of those.
	// A lone pale one is where creases meet.
	if len(figures) <= 2*len(blots) || len(figures) == 1 && darkest < 0.5*t.darkestLine() {
		return
	}
	if palest > 0.4*darkest {
		blots = append(blots, trace)
	}
	t.board.Scraps = append(t.board.Scraps, blots...)
	for _, f := range figures {
		t.board.Signs = append(t.board.Signs, f.Sign)
		t.coverFigure(f)
	}
}

func (s *sheet) darkestLine() (peak float64) {
	for l := range s.eachLine {
		if l.inner && !l.hidden {
			peak = max(peak, l.peak)
		}
	}
	return peak
}

// lineClearance is how far a line's ink reaches to either side, judged near its ends.
func (t *tracing) lineClearance(l *line) float64 {
	for across := 2; across < 7; across++ {
		var values []float64
		for along := 8; along < 16; along++ {
			for _, p := range []image.Point{l.at(along, across), l.at(pitch-1-along, across), l.at(along, -1-across), l.at(pitch-1-along, -1-across)} {
				values = append(values, valueAt(t.dark, p))
			}
		}
		if quantile(values, 0.7) < faintestStroke {
			return float64(across)
		}
	}
	return 7
}

// straddling returns the darkness of ink that comes close to the middle of a line from both sides.
func (t *tracing) straddling(l *line, clearance float64) float64 {
	var peaks [2]float64
	for along := pitch/2 - 14; along < pitch/2+14; along++ {
		for across := int(clearance) + 1; across < int(clearance)+3; across++ {
			peaks[0] = max(peaks[0], valueAt(t.dark, l.at(along, across))-t.besideLine(l, across))
			peaks[1] = max(peaks[1], valueAt(t.dark, l.at(along, -1-across))-t.besideLine(l, -1-across))
		}
	}
	if min(peaks[0], peaks[1]) < 0.3*max(peaks[0], peaks[1]) {
		return 0
	}
	return max(peaks[0], peaks[1])
}

// besideLine is the ink that runs all along a line at some distance from it, as a cage's does.
func (t *tracing) besideLine(l *line, across int) float64 {
	var ends [2]float64
	for along := 7; along < 16; along++ {
		ends[0], ends[1] = max(ends[0], valueAt(t.dark, l.at(along, across))), max(ends[1], valueAt(t.dark, l.at(pitch-1-along, across)))
	}
	return min(ends[0], ends[1])
}

// fitFigure returns the wedge or X near a place that runs along the most ink.
func (t *tracing) fitFigure(place complex128, room, peak float64, free func(complex128) bool) (best figure, ok bool) {
	most := 0.0
	try := func(sign mark.Sign, hub complex128, ends ...complex128) {
		const steps = 8
		total := 0.0
		for _, end := range ends {
			if cmplx.Abs(end-place) > room {
				return
			}
			sum := 0.0
			for i := steps; i >= 0; i-- {
				here := hub + scaled(end-hub, float64(i)/steps)
				darkness := t.at(here)
				if darkness < 0.3*peak {
					return
				}
				if free(here) {
					sum += min(darkness, peak) - 0.4*peak
				}
			}
			if sum <= 0 {
				return
			}
			total += sum * cmplx.Abs(end-hub)
		}
		if sign.Crossed { // Half of an X is a wedge, which may be stretched to cover more.
			total *= 1.3
		}
		if total > most {
			best, most = figure{Sign: sign, hub: hub, ends: slices.Clone(ends)}, total
		}
	}
	// Most figures fail at a hub or a tip. Those lie whole pixels from the place, so each is looked at once.
	const mostShift, longest = 3, 14
	const reach = mostShift + longest
	var inked [2*reach + 1][2*reach + 1]bool
	for p := range pixelsOf(image.Rect(-reach, -reach, reach+1, reach+1)) {
		inked[p.Y+reach][p.X+reach] = t.at(place+spotOf(p)) >= 0.29*peak
	}
	var ways [4]complex128
	for _, d := range puzzle.Directions() {
		ways[d] = spotOf(stepOf(d))
	}
	for shift := range pixelsOf(image.Rect(-mostShift, -mostShift, mostShift+1, mostShift+1)) {
		centre := place + spotOf(shift)
		on := func(z complex128) bool { return inked[int(imag(z))+shift.Y+reach][int(real(z))+shift.X+reach] }
		for wide := 4.0; wide <= longest; wide++ {
			for long := max(4, math.Ceil(0.4*wide)); long <= min(longest, 2.4*wide); long++ {
				if corner := complex(wide, long); on(0) && on(corner) && on(-corner) {
					try(mark.Sign{Crossed: true}, centre, centre+corner, centre-cmplx.Conj(corner), centre-corner, centre+cmplx.Conj(corner))
				}
				for d, way := range ways {
					if hub, a, b := scaled(way, long), way*complex(-long, wide), way*complex(-long, -wide); on(hub) && on(a) && on(b) {
						try(mark.Sign{Points: puzzle.Direction(d)}, centre+hub, centre+a, centre+b)
					}
				}
			}
		}
	}
	return best, most > 0
}

func (f figure) distance(z complex128) float64 {
	nearest := math.Inf(1)
	for _, end := range f.ends {
		nearest = min(nearest, distanceToStroke(z, f.hub, end))
	}
	return nearest
}

func (f figure) box() image.Rectangle {
	box := boxAround(f.hub, 0)
	for _, end := range f.ends {
		box = box.Union(boxAround(end, 0))
	}
	return box
}

// standsAlone reports whether a figure is all the ink there is: an arrowhead is filled, or has a shaft in its mouth.
// free says where neither the line nor a circle lies.
func (t *tracing) standsAlone(f figure, peak float64, free func(complex128) bool) bool {
	open := 0
	for i, end := range f.ends {
		mouth := (end + f.ends[(i+1)%len(f.ends)]) / 2
		outward := scaled(mouth-f.hub, 1/cmplx.Abs(mouth-f.hub))
		if !free(mouth) || t.at(mouth) < 0.6*peak && (!free(mouth+3*outward) || t.at(mouth+3*outward) < 0.5*peak) {
			open++
		}
	}
	near, far := 0, 0
	for p := range pixelsOf(f.box().Inset(-4)) {
		switch z := pixelSpot(p); {
		case !free(z) || valueAt(t.dark, p) < 0.55*peak:
		case f.distance(z) < 4:
			near++
		default:
			far++
		}
	}
	return 2*open >= len(f.ends) && near >= 12 && 6*far < near && f.box().Dx()+f.box().Dy() >= pitch*5/16
}

func (t *tracing) coverFigure(f figure) {
	if f.Circled {
		t.coverDisc(f.hoop)
		return
	}
	// A letter may have a white backing, which hides the line for a little way beyond it.
	for p := range pixelsOf(f.box().Inset(-5)) {
		if f.distance(pixelSpot(p)) < 6 || p.In(f.box().Inset(-3)) {
			t.cover(p)
		}
	}
}

// hasEdgeDot reports whether a small black or white dot sits on the middle of a line.
func (t *tracing) hasEdgeDot(l *line, peak float64) bool {
	middle, across := spotOf(l.at(pitch/2, 0)), spotOf(stepOf(l.side))
	for radius := 5.0; radius < 12; radius++ {
		outside := max(t.around(middle, radius+4)[ringRays*5/8], t.at(middle+scaled(across, radius+4)), t.at(middle-scaled(across, radius+4)))
		if t.around(middle, radius)[1] > 0.6*peak && outside < 0.25*peak {
			return true
		}
	}
	return false
}
