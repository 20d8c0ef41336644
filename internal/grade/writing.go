package grade

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/newink"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// writingOn returns a sheet's scene without what the key's clean print explains. It uses the size of the
// solution's layers, which says what kind of answer the genre has, and nothing of what they hold.
func writingOn(sheet *scene.Scene, ink *newink.Ink, p Puzzle) *scene.Scene {
	key := p.Print.Scene
	s := scene.New(sheet.Rows, sheet.Cols)
	s.Mesh, s.Room, s.Blurred, s.Loose, s.Worked = sheet.Mesh, sheet.Room, sheet.Blurred, sheet.Loose, true
	for _, m := range sheet.Marks {
		clean := key.At(m.Site, m.Family)
		switch c := m.Site.Cell(); m.Family {
		case scene.Shade, scene.Shape: // Decoration may be any of these, and so may a printed answer.
			if clean.Of(m.Odds.Best()) >= sure && m.Odds.Best() != scene.Nothing {
				continue
			}
		case scene.Scribble:
			if clean.Something() > 0.5 && clean.Best() == m.Odds.Best() && m.Odds.Best() != scene.Shading && s.Has(c) && ink.Bare(c) {
				continue
			}
		}
		s.Set(m.Site, m.Family, m.Odds)
	}
	for _, spot := range sheet.Spots {
		printed := slices.ContainsFunc(key.Spots, func(k scene.Spot) bool {
			return k.Kind.Something() > 0.5 && math.Hypot(k.Centre.X-spot.Centre.X, k.Centre.Y-spot.Centre.Y) < 0.15 && math.Abs(k.Height-spot.Height) < 0.1
		})
		// A given stays, since it may be one half of a split cell's entry.
		if c := spot.Cell(); !printed || !s.Has(c) || slices.Contains(p.Record.Puzzle.Split, c) || !ink.Bare(c) {
			s.Spots = append(s.Spots, spot)
		}
	}
	switch solution := p.Record.Solution; {
	case len(solution.Lines) == s.Rows:
		weighLines(s, scene.Across, ink.Across)
	case len(solution.Lines) > s.Rows, len(solution.Grid) == 0 && len(solution.Regions) > 0:
		weighLines(s, scene.Along, ink.Along)
	}
	if len(p.Record.Solution.Lines) == 0 {
		smudgeUnread(s, ink)
	}
	return s
}

// smudgeUnread takes new ink that the scene says nothing of for an erasure, so that its cell does not count as left undone.
func smudgeUnread(s *scene.Scene, ink *newink.Ink) {
	for c := range s.Cells(0) {
		scribble := s.At(scene.In(c), scene.Scribble)
		entered := slices.ContainsFunc(s.Spots, func(spot scene.Spot) bool {
			return spot.Cell() == c && !spot.InCorner() && spot.Kind.Of(scene.Written, scene.Typed, scene.Clue) > 0.5
		})
		printed := s.At(scene.In(c), scene.Shape).Something() > 0.5 || s.At(scene.In(c), scene.Shade).Something() > 0.5
		if scribble.Best() == scene.Nothing && !entered && !printed && ink.Marked(c) {
			s.Set(scene.In(c), scene.Scribble, shifted(scribble, scene.Erasure, scribble.Of(scene.Nothing, scene.Erasure), scene.Nothing))
		}
	}
}

// shifted returns odds in which a value has a new chance, and has taken the place of some others. The rest share what is left.
func shifted(odds scene.Odds, value string, chance float64, others ...string) scene.Odds {
	weights, rest := map[string]float64{}, 0.0
	for _, g := range odds {
		if g.Value != value && !slices.Contains(others, g.Value) {
			weights[g.Value], rest = g.Chance, rest+g.Chance
		}
	}
	for other := range weights {
		weights[other] *= (1 - chance) / rest
	}
	if weights[value] = chance; rest == 0 {
		weights[scene.Nothing] = 1 - chance
	}
	return scene.Rank(weights)
}

// The most that each witness can say of a line, in log odds. When both are sure and disagree, an unbroken line of
// new ink counts, but hardly as evidence of a mistake; and a line without ink is in doubt, since it may be faint.
const (
	sceneTrust = 4.5
	inkTrust   = 7.0
	bareTrust  = 5.0
)

// weighLines revises the chance of a line at each edge by whether new ink runs there.
func weighLines(s *scene.Scene, stroke string, inked func(puzzle.Cell, puzzle.Direction) float64) {
	type line struct {
		site         scene.Site
		seen, traced float64
	}
	var lines []line
	drawn, inkless := 0, 0
	for c := range s.Cells(0) {
		for _, d := range puzzle.Directions() {
			if next := c.Step(d); !s.On(c) || s.On(next) && (d == puzzle.Up || d == puzzle.Left) {
				continue
			}
			site := scene.Side(c, d)
			typeset := s.At(site, scene.Link).Of(scene.Plain, scene.Double)
			if stroke == scene.Along {
				typeset = 0
			}
			l := line{site, min(1-(1-s.At(site, scene.Stroke).Of(stroke, scene.Double))*(1-typeset), 1), inked(c, d)}
			if lines = append(lines, l); l.seen > sure {
				if drawn++; l.traced < 0 {
					inkless++
				}
			}
		}
	}
	if 4*inkless > drawn { // The pen is too broad or too faint to trace.
		return
	}
	for _, l := range lines {
		seen := min(max(math.Log(l.seen/(1-l.seen)), -2*sceneTrust), 2*sceneTrust)
		if seen*l.traced < 0 { // The plainer the pixels' dissent, the less the scene's certainty counts.
			limit := sceneTrust * (2 - min(2*math.Abs(l.traced), 1))
			seen = min(max(seen, -limit), limit)
		}
		odds := math.Exp(seen + inkTrust*max(l.traced, 0) + bareTrust*min(l.traced, 0))
		s.Set(l.site, scene.Stroke, shifted(s.At(l.site, scene.Stroke), stroke, odds/(1+odds), scene.Double))
		if stroke == scene.Across && s.At(l.site, scene.Link).Of(scene.Forward, scene.Backward) < 0.5 {
			s.Set(l.site, scene.Link, nil)
		}
	}
}
