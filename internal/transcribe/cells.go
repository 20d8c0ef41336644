package transcribe

import (
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Shade reads a cell's shading as a clue, if it has one of some tones.
func (t *Transcript) Shade(c puzzle.Cell, tones ...string) string {
	return t.Take(scene.In(c), scene.Shade, tones...)
}

// IsGrey decides a cell's shade, for a genre in which grey is a clue.
func (t *Transcript) IsGrey(c puzzle.Cell) bool { return t.Shade(c, scene.Grey) == scene.Grey }

// Shape reads a cell's shape as a clue, if it is one of some.
func (t *Transcript) Shape(c puzzle.Cell, shapes ...string) string {
	return t.Take(scene.In(c), scene.Shape, shapes...)
}

// Circle claims a cell's circle and returns "o" for a white one, "@" for a black one, and "" for none.
func (t *Transcript) Circle(c puzzle.Cell) string {
	return map[string]string{scene.WhiteCircle: "o", scene.BlackCircle: "@"}[t.Shape(c, scene.WhiteCircle, scene.BlackCircle)]
}

// Decoration claims grey cells, for a genre in which a tint can only be decoration, a highlight or uneven light.
func (t *Transcript) Decoration() {
	for c := range t.Cells {
		if t.Likely(c, scene.Shade) == scene.Grey {
			t.Claim(scene.In(c), scene.Shade)
		}
	}
}

// Notches marks the cells outside the outline as off the board, for a genre that allows them.
func (t *Transcript) Notches() {
	t.notched = true
	for c := range t.Grid.All() {
		if site := scene.In(c); !t.Is(keyOf(site, scene.Place), t.Scene.At(site, scene.Place).Of(scene.Yes), "a cell", "a gap") {
			t.OffBoard(c)
		}
	}
}

// OffBoard takes a cell off the board, with whatever it holds.
func (t *Transcript) OffBoard(c puzzle.Cell) { t.Grid.Set(c, puzzle.OffBoard) }

// Cutouts takes notches and black cells off the board.
func (t *Transcript) Cutouts() {
	t.Notches()
	for c := range t.Cells {
		if !t.HasText(c) && t.Shade(c, scene.Black) == scene.Black {
			t.OffBoard(c)
		}
	}
}

// Markers reads the arrowheads that sit on lines.
func (t *Transcript) Markers() []scene.Marker {
	var markers []scene.Marker
	for i, s := range t.Scene.Spots {
		options := slices.DeleteFunc(optionsOf(s.Kind), func(o Option) bool {
			_, isMarker := scene.MarkerOf(s, o.Value)
			return !isMarker && o.Value != puzzle.Empty
		})
		if !slices.ContainsFunc(options, func(o Option) bool { return o.Value != puzzle.Empty && o.Chance > leastLegible }) {
			continue
		}
		if m, ok := scene.MarkerOf(s, t.Choose(Key{t.BesideBoard(s.Cell()), fmt.Sprint("marker ", i+1)}, options...)); ok {
			markers = append(markers, m)
		}
	}
	return markers
}

// ShapeLikeText claims a cell's text if it may be a shape instead, for a genre that has no text in its cells.
func (t *Transcript) ShapeLikeText(c puzzle.Cell, shape string) bool {
	const least = 0.1
	spots := t.texts(c, func(s *spot) bool { return t.printed(s) > 0.5 })
	if len(spots) == 0 || t.Scene.At(scene.In(c), scene.Shape).Of(shape) < least {
		return false
	}
	for _, s := range spots {
		s.claimed = true
	}
	return true
}
