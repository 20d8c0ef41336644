package written

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// mark returns a place's likeliest mark.
func (p place) mark() puzzle.Mark {
	m := p.at
	switch {
	case m.To != nil:
		m.Bridges, _ = strconv.Atoi(p.odds.Best())
	case m.Line == nil && m.Border == nil:
		m.Token = p.odds.Best()
	}
	return m
}

// valueIn returns what an answer has where a mark stands.
func valueIn(a puzzle.Answer, at puzzle.Mark) string {
	yes := map[bool]string{true: scene.Yes}
	switch token := a.Cells.At(at.Cell); {
	case at.To != nil:
		return strings.TrimPrefix(strconv.Itoa(a.BridgesBetween(at.Cell, *at.To)), "0")
	case at.Line != nil:
		return yes[a.Lines.At(at.Cell).Has(*at.Line)]
	case at.Border != nil:
		return yes[a.Regions.At(at.Cell) != a.Regions.At(at.Cell.Step(*at.Border))]
	case token == puzzle.Empty:
		return scene.Nothing
	default:
		first, second, _ := strings.Cut(token, "/")
		return pair(first, second)
	}
}

// answer returns the likeliest marks in the shape of a solution. The cells that are no places keep the givens' tokens.
func (w *Work) answer(givens puzzle.Grid[string]) puzzle.Answer {
	blank := w.form.blank
	a := puzzle.Answer{Lines: blank.Lines.Clone(), Bridges: blank.Bridges.Clone()}
	if blank.Cells.Rows > 0 {
		a.Cells = givens.Clone()
	}
	borders := map[scene.Site]bool{}
	for _, p := range w.places {
		switch m := p.mark(); {
		case m.To == nil && m.Line == nil && m.Border == nil:
			if slices.Contains(w.form.split, m.Cell) {
				m.Token = cmp.Or(m.Token, w.form.print.At(m.Cell))
			}
			a.Cells.Set(m.Cell, cmp.Or(m.Token, puzzle.Empty))
		case !p.isMarked():
		case m.To != nil:
			a.AddBridge(m.Bridge())
		case m.Line != nil:
			w.join(a.Lines, puzzle.Move{Cell: m.Cell, Direction: *m.Line})
		default:
			borders[scene.Side(m.Cell, *m.Border)] = true
		}
	}
	w.joinPrinted(a.Lines)
	if blank.Regions.Rows > 0 && (len(borders) > 0 || blank.Cells.Rows == 0) {
		a.Regions = blank.Regions.Clone()
		for i, cells := range blank.Regions.Areas(func(n int) bool { return n != 0 }, func(b, c puzzle.Cell) bool { return !borders[scene.Between(b, c)] }) {
			for _, c := range cells {
				a.Regions.Set(c, i+1)
			}
		}
	}
	return a
}

func (w *Work) join(lines puzzle.Grid[puzzle.Arms], m puzzle.Move) {
	lines.Set(m.Cell, lines.At(m.Cell)|puzzle.ArmsOf(m.Direction))
	if next := m.Cell.Step(m.Direction); w.form.linesOnEdges() || w.form.onBoard(next) {
		lines.Set(next, lines.At(next)|puzzle.ArmsOf(m.Direction.Opposite()))
	}
}

// joinPrinted adds the printed arrows, and leads each loose end that has one portal beside it through that.
func (w *Work) joinPrinted(lines puzzle.Grid[puzzle.Arms]) {
	for _, arrow := range w.form.arrows {
		w.join(lines, arrow)
	}
	for _, exit := range w.form.exits {
		loose := false
		for _, d := range puzzle.Directions() {
			loose = loose != lines.At(exit.Cell).Has(d)
		}
		if loose && !slices.ContainsFunc(w.form.exits, func(other puzzle.Move) bool { return other.Cell == exit.Cell && other != exit }) {
			w.join(lines, exit)
		}
	}
}

// name says what a place is, and where.
func (p place) name() string {
	switch {
	case p.at.To != nil:
		return fmt.Sprintf("the bridges between %v and %v", p.at.Cell, *p.at.To)
	case p.at.Line == nil && p.at.Border == nil:
		return fmt.Sprintf("the writing at %v", p.at.Cell)
	case len(p.cells) == 1:
		return fmt.Sprintf("the line at the board's edge at %v", p.cells[0])
	}
	return fmt.Sprintf("the line between %v and %v", p.cells[0], p.cells[1])
}

// doubt describes a place by how it was read, and so gives nothing of the solution away.
func (p place) doubt() puzzle.Doubt {
	d := puzzle.Doubt{Cell: p.cells[0], Message: "could not be sure of " + p.name()}
	if p.hidden {
		d.Message = "glare, a finger or the picture's edge hides " + p.name()
	}
	if values := p.readings(); len(values) > 1 && !slices.Contains(values, illegible) && !slices.Contains(values, scene.Yes) {
		var words []string
		for _, value := range values {
			d.Choices = append(d.Choices, cmp.Or(value, puzzle.Empty))
			words = append(words, cmp.Or(map[string]string{scene.Nothing: "nothing", puzzle.Shaded: "shading"}[value], value))
		}
		d.Message = p.name() + " could be " + strings.Join(words, " or ")
	}
	return d
}
