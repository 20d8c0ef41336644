package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Marker is an arrowhead that sits on a lattice line.
type Marker struct {
	Centre puzzle.Point
	Form   string // "chevron" or "dart"
	Points puzzle.Direction
}

// MarkerOf returns a spot as a marker, if a kind is a marker's.
func MarkerOf(spot Spot, kind string) (Marker, bool) {
	form, way, _ := strings.Cut(kind, " ")
	points, ok := DirectionOf(way)
	return Marker{spot.Centre, form, points}, ok
}

// Markers returns the spots that are most likely markers.
func (s *Scene) Markers() []Marker {
	var markers []Marker
	for _, spot := range s.Spots {
		if m, ok := MarkerOf(spot, spot.Kind.Best()); ok {
			markers = append(markers, m)
		}
	}
	return markers
}

// line returns which lattice line a marker sits on, and where along it.
func (m Marker) line() (index int, along float64) {
	if m.Points%2 == 1 {
		return int(math.Round(m.Centre.Y)), m.Centre.X
	}
	return int(math.Round(m.Centre.X)), m.Centre.Y
}

// Stretch is a part of the outline with markers in its middle.
type Stretch struct {
	Extents []Extent // likeliest first
	Form    string
	Count   int
}

// Extent is how far a stretch may run.
type Extent struct {
	From, To puzzle.Cell // lattice points, the way that the markers point
	Weight   float64     // against the stretch's other extents
}

// Length counts the sides of cells.
func (e Extent) Length() int {
	return max(e.From.Row-e.To.Row, e.To.Row-e.From.Row, e.From.Col-e.To.Col, e.To.Col-e.From.Col)
}

// Stretches groups markers that follow one another, and finds how far each group's stretch runs.
func (s *Scene) Stretches(markers []Marker) []Stretch {
	const widestGap = 1.35 // cells between the markers of one stretch
	markers = slices.SortedStableFunc(slices.Values(markers), func(a, b Marker) int {
		lineA, alongA := a.line()
		lineB, alongB := b.line()
		return cmp.Or(int(b.Points%2)-int(a.Points%2), lineA-lineB, cmp.Compare(alongA, alongB))
	})
	var stretches []Stretch
	for len(markers) > 0 {
		line, first := markers[0].line()
		count, last, darts := 0, first, 0
		for _, m := range markers {
			own, along := m.line()
			if m.Points != markers[0].Points || own != line || along-last > widestGap {
				break
			}
			if count, last = count+1, along; m.Form == "dart" {
				darts++
			}
		}
		form := map[bool]string{true: "dart", false: "chevron"}[2*darts > count]
		stretches, markers = append(stretches, Stretch{s.extents(markers[0].Points, line, first, last), form, count}), markers[count:]
	}
	return stretches
}

// extents widens a stretch evenly from its markers while the outline goes on, and weighs each step by how it is coloured.
// On a grey copy the colour hardly shows, and what counts is that most stretches are whole sides.
func (s *Scene) extents(points puzzle.Direction, line int, first, last float64) (extents []Extent) {
	const wholeSide = 40
	point := func(along int) puzzle.Cell {
		return [2]puzzle.Cell{{Row: along, Col: line}, {Row: line, Col: along}}[points%2]
	}
	side := [2]puzzle.Direction{puzzle.Left, puzzle.Up}[points%2]
	outline := func(along int) bool { return s.On(point(along)) != s.On(point(along).Step(side)) }
	marked := func(along int) float64 { return min(max(s.At(Side(point(along), side), Portal).Of(Yes), 0.001), 0.999) }
	twiceMiddle := int(math.Round(first + last))
	from, to := (twiceMiddle-1)/2, twiceMiddle/2+1
	for float64(from) > first-0.2 {
		from, to = from-1, to+1
	}
	for weight, trust := 1.0, 1.0; ; from, to = from-1, to+1 {
		e := Extent{point(from), point(to), weight}
		if points == puzzle.Up || points == puzzle.Left {
			e.From, e.To = e.To, e.From
		}
		if !outline(from-1) && !outline(to) {
			e.Weight *= wholeSide
		}
		if extents = append(extents, e); !outline(from-1) || !outline(to) {
			break
		}
		chance := (marked(from-1) + marked(to)) / 2
		if weight *= math.Pow(chance/(1-chance), trust); chance < 0.5 {
			trust = 0.3 // What hides the colour on one step hides it on the next.
		}
	}
	slices.SortStableFunc(extents, func(a, b Extent) int { return cmp.Compare(b.Weight, a.Weight) })
	return extents
}
