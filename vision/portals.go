package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// marker is an arrowhead on a line: a pair of wings, one to each side.
type marker struct {
	place   float64 // of its middle along the lattice line, in cells
	forward bool
	kind    puzzle.Kind
}

// readPortals finds the stretches of lattice lines that carry markers.
func (s *sheet) readPortals() {
	if s.board.Dotted {
		return
	}
	grid := puzzle.NewGrid(s.board.Rows, s.board.Cols, false)
	for r := -1; r < grid.Rows; r++ {
		s.readPortalsAlong(puzzle.Cell{Row: r}, puzzle.Down, grid.Cols)
	}
	for c := -1; c < grid.Cols; c++ {
		s.readPortalsAlong(puzzle.Cell{Col: c}, puzzle.Right, grid.Rows)
	}
}

// readPortalsAlong reads one lattice line: the given side of a cell and of those after it.
func (s *sheet) readPortalsAlong(first puzzle.Cell, side puzzle.Direction, length int) {
	way := puzzle.Right + puzzle.Down - side
	lines := make([]*line, length)
	for i, c := 0, first; i < length; i, c = i+1, c.Step(way) {
		lines[i] = s.lineOf(c, side)
	}
	markers := s.markersOn(lines)
	for len(markers) > 0 {
		count := 1
		for count < len(markers) && markers[count].forward == markers[0].forward && markers[count].place-markers[count-1].place < 1.35 {
			count++
		}
		// The markers stand in the middle of their stretch, which runs on as long as the line looks the same.
		twiceMiddle := int(math.Round(markers[0].place + markers[count-1].place))
		from, to := (twiceMiddle-1)/2, twiceMiddle/2+1
		if from >= 0 && to <= length {
			for from > 0 && to < length && float64(from) > markers[0].place-0.3 {
				from, to = from-1, to+1
			}
			model := s.lookOf(lines[from:to]...)
			for from > 0 && to < length && model.matches(s.lookOf(lines[from-1])) && model.matches(s.lookOf(lines[to])) {
				from, to = from-1, to+1
			}
			origin, step := first.Step(side), stepOf(way)
			portal := mark.Portal{From: origin.Add(from*step.Y, from*step.X), To: origin.Add(to*step.Y, to*step.X), Marker: markers[count/2].kind, Count: count}
			if !markers[0].forward {
				portal.From, portal.To = portal.To, portal.From
			}
			s.board.Portals = append(s.board.Portals, portal)
		}
		markers = markers[count:]
	}
}

// bordering reports whether a line is thick and has the outside or a hole, which has no lines in it, on one side.
func (s *sheet) bordering(l *line) bool {
	directions := puzzle.Directions()
	unruled := func(c puzzle.Cell) bool {
		return s.board.At(c).Shade == puzzle.White && slices.ContainsFunc(directions[:], func(d puzzle.Direction) bool { return !s.board.Edge(c, d).Line })
	}
	return l.width > 2.5 && l.edge.Weight > 0.015 && !l.hidden && (!l.inner || unruled(l.cell) || unruled(l.cell.Step(l.side)))
}

// markersOn finds the markers along a lattice line, in order, and erases them.
func (s *sheet) markersOn(lines []*line) []marker {
	const reach = pitch * 3 / 8
	if !slices.ContainsFunc(lines, s.bordering) {
		return nil
	}
	peak := 255.0
	var widths []float64
	for _, l := range lines {
		if s.bordering(l) {
			peak, widths = min(peak, l.peak), append(widths, l.width)
		}
	}
	half := int(math.Ceil(quantile(widths, 0.6)/2)) + 2
	// both holds the ink that is mirrored across the line: x runs along it, and y away from it.
	both := image.NewGray(image.Rect(0, 0, len(lines)*pitch, reach))
	for i, l := range lines {
		for at, wanted := 0, s.bordering(l); wanted && at < pitch*reach; at++ {
			x, y := at%pitch, at/pitch
			both.Pix[both.PixOffset(i*pitch+x, y)] = uint8(min(valueAt(s.ruled, l.at(x, -half-1-y)), valueAt(s.ruled, l.at(x, half+y))))
		}
	}
	var markers []marker
	for _, wing := range blobsOf(both, both.Rect, uint8(max(s.noise, 0.45*peak))) {
		m, ok := markerOf(wing)
		if !ok || wing.level(both, 0.9) < 0.55*lines[wing.centre().X/pitch].peak {
			continue
		}
		markers = append(markers, m)
		for x := max(wing.box.Min.X-4, 0); x < min(wing.box.Max.X+4, both.Rect.Dx()); x++ {
			l := lines[x/pitch]
			fill(s.ink, image.Rectangle{l.at(x%pitch, -half-wing.box.Max.Y-4), l.at(x%pitch+1, half+wing.box.Max.Y+4)}, 0)
		}
	}
	slices.SortFunc(markers, func(a, b marker) int { return int(pitch * (a.place - b.place)) })
	return markers
}

// markerOf recognises a wing by its slant: its tip trails its root. A dart's wing has a broad root, and a chevron's is a stroke.
func markerOf(wing blob) (marker, bool) {
	height := wing.box.Dy()
	if wing.box.Min.Y > 0 || height < 5 || len(wing.pixels) < 20 || wing.box.Dx() > pitch*3/4 {
		return marker{}, false
	}
	root := wing.within(image.Rect(wing.box.Min.X, 0, wing.box.Max.X, 3))
	tip := wing.within(image.Rect(wing.box.Min.X, wing.box.Max.Y-3, wing.box.Max.X, wing.box.Max.Y))
	slant := float64(root.box.Min.X+root.box.Max.X-tip.box.Min.X-tip.box.Max.X) / 2
	if math.Abs(slant) < max(0.3*float64(height), 2.5) {
		return marker{}, false
	}
	m := marker{place: float64(wing.centre().X) / pitch, forward: slant > 0, kind: puzzle.Chevron}
	if float64(root.box.Dx()) > 0.23*pitch && root.box.Dx() > 2*tip.box.Dx() {
		m.kind = puzzle.Dart
	}
	// The point, which the line hides, lies ahead of the wings.
	m.place += math.Copysign(0.08, slant)
	return m, true
}

// look is how a line is drawn.
type look struct {
	width, peak float64
	tint        [2]float64 // red and blue against green
}

func (s *sheet) lookOf(lines ...*line) look {
	var widths, peaks, reds, blues []float64
	for _, l := range lines {
		widths, peaks = append(widths, l.width), append(peaks, l.peak)
		for along := pitch / 4; along < pitch; along += pitch / 4 {
			at := l.at(along, (l.from+l.to)/2)
			p := s.board.Mesh.Place(puzzle.Point{X: float64(at.X)/pitch - mark.Margin, Y: float64(at.Y)/pitch - mark.Margin})
			colour := s.colour.RGBAAt(int(p.X), int(p.Y))
			reds, blues = append(reds, float64(colour.R)-float64(colour.G)), append(blues, float64(colour.B)-float64(colour.G))
		}
	}
	return look{slices.Min(widths), quantile(peaks, 0.5), [2]float64{quantile(reds, 0.5), quantile(blues, 0.5)}}
}

func (a look) matches(b look) bool {
	if apart := math.Hypot(a.tint[0]-b.tint[0], a.tint[1]-b.tint[1]); math.Hypot(a.tint[0], a.tint[1]) > 50 {
		return apart < 0.45*math.Hypot(a.tint[0], a.tint[1])
	}
	return b.peak > 0 && max(math.Log(a.width/b.width), 0)+math.Abs(math.Log(a.peak/b.peak)) < 0.4
}
