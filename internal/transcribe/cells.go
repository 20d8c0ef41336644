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
	t.doubtRing(c)
	return map[string]string{scene.WhiteCircle: "o", scene.BlackCircle: "@"}[t.Shape(c, scene.WhiteCircle, scene.BlackCircle)]
}

// Pearls fills the grid with white and black circles. Where none is black, grey stands for it.
func (t *Transcript) Pearls() {
	black := scene.GreyCircle
	for c := range t.Cells {
		t.doubtRing(c)
		if t.Likely(c, scene.Shape) == scene.BlackCircle {
			black = scene.BlackCircle
		}
	}
	for c := range t.Cells {
		if shape := t.Shape(c, scene.WhiteCircle, black); shape != scene.Nothing {
			t.Grid.Set(c, map[string]string{scene.WhiteCircle: "o", black: "@"}[shape])
			t.ClaimFigure(c)
		}
	}
}

// Circles lists the shapes in which a number may stand.
func Circles() []string { return []string{scene.WhiteCircle, scene.GreyCircle, scene.BlackCircle} }

// CircledClues is Clues for a genre whose numbers may stand in circles, or on a tint.
func (t *Transcript) CircledClues(a Alphabet) {
	t.Clues(a)
	t.ClaimSettings()
}

// ClaimSettings claims the circle and the tint of each cell that has a clue.
func (t *Transcript) ClaimSettings() {
	for c := range t.Cells {
		if t.Grid.At(c) != puzzle.Empty {
			t.ClaimSetting(c)
		}
	}
}

// ClaimSetting claims one cell's circle and tint.
func (t *Transcript) ClaimSetting(c puzzle.Cell) {
	if slices.Contains(Circles(), t.Likely(c, scene.Shape)) {
		t.Claim(scene.In(c), scene.Shape)
	}
	if t.Likely(c, scene.Shade) == scene.Grey {
		t.Claim(scene.In(c), scene.Shade)
	}
}

// ClaimFigure claims whatever else a picture in a cell was taken for.
func (t *Transcript) ClaimFigure(c puzzle.Cell) {
	t.Claim(scene.In(c), scene.Shade, scene.Pointer, scene.Scribble, scene.Arm(puzzle.Up))
	for _, s := range t.spotsIn[c] {
		s.claimed = s.claimed || t.printed(s) < 0.9 || s.Text.Of("0", "O", scene.Nothing) > 0.5
	}
}

// HasShape decides whether a cell has any of some shapes that all mean the same, and claims it.
func (t *Transcript) HasShape(c puzzle.Cell, name string, shapes ...string) bool {
	chance := t.Scene.At(scene.In(c), scene.Shape).Of(shapes...)
	if chance < leastPresent || t.chooseClue(Key{c, name}, OptionOf(name, chance), OptionOf(puzzle.Empty, 1-chance)) != name {
		return false
	}
	t.Claim(scene.In(c), scene.Shape)
	return true
}

// Walls returns which cells are filled: with black, or with grey if none is black.
func (t *Transcript) Walls() puzzle.Grid[bool] {
	tone := scene.Grey
	for c := range t.Cells {
		if t.Likely(c, scene.Shade) == scene.Black || t.Likely(c, scene.Shape) == scene.BlackSquare {
			tone = scene.Black
		}
	}
	return puzzle.MapGrid(t.Grid, func(c puzzle.Cell, _ string) bool {
		square := map[string]string{scene.Grey: scene.GreySquare, scene.Black: scene.BlackSquare}[tone]
		wall := t.OnBoard(c) && (t.Shade(c, tone) == tone || t.Shape(c, square) == square)
		if wall {
			t.Claim(scene.In(c), scene.Shade, scene.Shape)
			t.ClaimOutline(c)
		}
		return wall
	})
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
	const least = 0.02 // Ink that is taken for text is seldom taken for a shape too, so what counts is which shape it is most like.
	odds := t.Scene.At(scene.In(c), scene.Shape)
	spots := t.texts(c, func(s *spot) bool { return t.printed(s) > 0.5 })
	if len(spots) == 0 || odds.Of(shape) < max(least, odds.Something()/2) {
		return false
	}
	for _, s := range spots {
		s.claimed = true
	}
	return true
}

// doubtRing questions a circle that looks drawn by hand, where circles are clues and no answer: it may be printed after all.
func (t *Transcript) doubtRing(c puzzle.Cell) {
	if t.Answer&LinesAnswer != 0 && t.Likely(c, scene.Scribble) == scene.Ring && t.Likely(c, scene.Shape) == scene.Nothing {
		t.Problem(c, "could not tell whether the circle %s is printed", t.Place(c))
	}
}
