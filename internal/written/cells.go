package written

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// sure is the chance from which a mark counts when the habits of a board's writer are judged.
const sure = 0.8

func (w *Work) readCells(s *scene.Scene) {
	f := w.form
	if f.blank.Cells.Rows == 0 {
		return
	}
	text, figures := newTextReader(s, f), f.figuresOn(s)
	crowded := s.Handwritten()
	for c, token := range f.print.All() {
		scribble := s.At(scene.In(c), scene.Scribble)
		p := place{at: puzzle.Mark{Cell: c}, cells: []puzzle.Cell{c}, shaky: scribble.Of(scene.Erasure) > 0.5}
		var e evidence
		switch numbered := strings.Trim(token, "0123456789,?") == ""; {
		case slices.Contains(f.split, c):
			if strings.Contains(token, "/") {
				continue
			}
			text.addPair(&e, c)
		case f.open.At(c):
			text.add(&e, c, 1-scribble.Of(scene.Shading))
			addFigures(&e, s, c, figures, crowded)
		case f.symbols != nil || !f.onBoard(c):
			continue
		case token == puzzle.Empty, f.tinted && numbered:
			addFigures(&e, s, c, figures, crowded)
			f.addTrace(&e, s, c)
			p.shaky = p.shaky || token == puzzle.Empty && e.present < sure && mayBeZigzag(s.At(scene.In(c), scene.Shape), text.spots[c])
		case numbered && figures[0].token == puzzle.Shaded: // No one means to shade such a clue, but one may.
			e.add(scene.Shading, map[string]float64{puzzle.Shaded: scaled(scribble.Of(scene.Shading), seldom)})
			p.shaky = true
		default:
			continue
		}
		p.odds, p.manner = e.odds(), e.manner
		w.places = append(w.places, p)
		if scribble.Of(scene.Cross, scene.MiddleDot) > sure && !p.isMarked() {
			w.notes = append(w.notes, puzzle.Mark{Cell: c, Token: puzzle.Empty})
		}
	}
}

// mayBeZigzag reports whether a cell shows what hasty shading passes for: a letter, waves or a picture.
func mayBeZigzag(shape scene.Odds, spots []scene.Spot) bool {
	const possible, tall = 0.1, 0.35
	return shape.Of(scene.Water, scene.Picture) > possible ||
		slices.ContainsFunc(spots, func(spot scene.Spot) bool { return spot.Height > tall && spot.Kind.Something() > possible })
}

// figuresOn returns the figures as this board's writer makes them. Where pieces are drawn and yet more cells are
// shaded, the shading rules those out; otherwise it is pieces that are filled in.
func (f form) figuresOn(s *scene.Scene) []figure {
	if !f.piece {
		return f.figures
	}
	drawn, shaded := 0, 0
	for c := range s.Cells(0) {
		if scribble := s.At(scene.In(c), scene.Scribble); scribble.Of(scene.Figure, scene.Ring) > sure {
			drawn++
		} else if scribble.Of(scene.Shading) > sure {
			shaded++
		}
	}
	piece := f.figures[0]
	if drawn > 0 && shaded > 2*drawn && 5*shaded > s.Rows*s.Cols+5*drawn {
		piece.scribbles = []string{scene.Figure, scene.Ring}
	}
	return []figure{piece}
}

func addFigures(e *evidence, s *scene.Scene, c puzzle.Cell, figures []figure, crowded bool) {
	each := func(odds scene.Odds, share float64, values func(figure) []string) map[string]float64 {
		chances := map[string]float64{}
		for _, f := range figures {
			chances[f.token] = share * odds.Of(values(f)...)
		}
		return chances
	}
	scribble := s.At(scene.In(c), scene.Scribble)
	share, drawn := 1.0, 0.0
	for _, f := range figures {
		drawn += scribble.Of(f.scribbles...)
	}
	if crowded && drawn > 0.01 {
		// What has no meaning in this genre is a poor rival, while a cross is no more a star for the stars around it.
		const meaningless = 0.2
		present, notes := min(scribble.Something(), 1), scribble.Of(scene.Cross, scene.MiddleDot, scene.Erasure)
		other := max(present-drawn-notes, 0)
		if other < drawn {
			other *= meaningless
		}
		share = amongMany(present) / (drawn + notes + other)
	}
	e.add(mannerOf(scribble, figures), each(scribble, share, func(f figure) []string { return f.scribbles }))
	e.add(inPrint, each(s.At(scene.In(c), scene.Shape), 1, func(f figure) []string { return f.shapes }))
	e.add(inPrint, each(s.At(scene.In(c), scene.Shade), 1, func(f figure) []string { return f.tones }))
	for _, spot := range s.Spots {
		if spot.Cell() == c && !spot.InCorner() {
			e.add(inPrint, each(spot.Text, spot.Kind.Of(scene.Written, scene.Typed, scene.Clue), func(f figure) []string { return f.texts }))
		}
	}
}

// mannerOf returns the likeliest of the scribbles that stand for some figures.
func mannerOf(scribble scene.Odds, figures []figure) string {
	for _, g := range scribble {
		if slices.ContainsFunc(figures, func(f figure) bool { return slices.Contains(f.scribbles, g.Value) }) {
			return g.Value
		}
	}
	return usual
}

// addTrace takes a line through a cell for its shading.
func (f form) addTrace(e *evidence, s *scene.Scene, c puzzle.Cell) {
	if !f.traced {
		return
	}
	most := 0.0
	for _, d := range puzzle.Directions() {
		if f.onBoard(c.Step(d)) {
			most = max(most, crossing(s, scene.Side(c, d)).present)
		}
	}
	e.add(asLine, map[string]float64{puzzle.Shaded: most})
}

// findForeign lists the writing that may be an answer in a way that is not read, such as a Cave drawn as a loop.
func (w *Work) findForeign(s *scene.Scene) {
	f := w.form
	shading := len(f.figures) > 0 && f.figures[0].token == puzzle.Shaded && f.blank.Lines.Rows == 0
	for _, m := range s.Marks {
		chance := 0.0
		switch {
		case m.Family == scene.Stroke && shading:
			if chance = m.Odds.Of(scene.Along); !f.traced {
				chance += m.Odds.Of(scene.Across, scene.Double)
			}
		case m.Family == scene.Stroke && f.blank.Regions.Rows > 0:
			chance = m.Odds.Of(scene.Across)
		case m.Family == scene.Scribble && shading:
			chance = m.Odds.Of(scene.Figure)
		case m.Family == scene.Scribble && (f.linesOnEdges() || f.blank.Regions.Rows > 0):
			chance = m.Odds.Of(scene.Shading)
		}
		if chance > 0.5 && f.onBoard(m.Site.Cell()) {
			w.foreign = append(w.foreign, m.Site.Cell())
		}
	}
	for _, spot := range s.Spots {
		if f.symbols == nil && f.print.At(spot.Cell()) == puzzle.Empty && spot.Kind.Of(scene.Written) > sure && spot.Text.Of("O", "0", "X", "+", "-") < 0.5 {
			w.foreign = append(w.foreign, spot.Cell())
		}
	}
}
