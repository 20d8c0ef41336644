package drawing

import (
	"cmp"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// HintLayer returns what to draw on a record's page for a hint: its marks and where to look, or rings around its mistakes.
func HintLayer(record puzzle.Record, hint puzzle.Hint, mesh puzzle.Mesh, zoom float64) overlay.Layer {
	layer := overlay.Layer{Mesh: mesh.Scaled(zoom)}
	p, err := genre.Parse(*cmp.Or(record.Puzzle, new(puzzle.Spec)))
	switch {
	case err != nil:
		return layer
	case len(hint.Mistakes) > 0:
		layer.Rings = hint.Look
	default:
		layer.Answer, layer.Doubts = Highlight(p, hint.Look)
	}
	layer.Answer = append(layer.Answer, MarkShapes(p, hint.Marks, hint.Marks)...)
	return layer
}

// Highlight returns the cells to frame, or else a tint for each, where a frame would look like part of the answer.
func Highlight(p genre.Parsed, cells []puzzle.Cell) (tints []puzzle.Shape, framed []puzzle.Cell) {
	if blank := p.Puzzle.Blank(); !p.LinesOnEdges() && (blank.Regions.Rows == 0 || blank.Cells.Rows > 0) {
		return nil, cells
	}
	for _, c := range cells {
		tints = append(tints, puzzle.Shape{Kind: puzzle.Fill, Points: []puzzle.Point{c.Centre()}, Tone: puzzle.Ice, Size: 0.76})
	}
	return tints, nil
}

// MarkShapes draws some of all the marks that have been made.
func MarkShapes(p genre.Parsed, marks, all []puzzle.Mark) []puzzle.Shape {
	return append(markShapes(marks, p), bridgeShapes(marks, all)...)
}

// bridgeShapes draws some marks' bridges, but no single one that is doubled among all the marks.
func bridgeShapes(marks, all []puzzle.Mark) []puzzle.Shape {
	drawn := map[puzzle.Bridge]bool{}
	for _, mark := range all {
		if mark.To != nil && !mark.Absent {
			drawn[mark.Bridge()] = true
		}
	}
	var shapes []puzzle.Shape
	for _, mark := range marks {
		if mark.To == nil {
			continue
		}
		b := mark.Bridge()
		switch middle := b.From.Centre().Toward(b.To.Centre(), 0.5); {
		case mark.Absent && b.Count == 1:
			shapes = append(shapes, cross(middle)...)
		case mark.Absent && b.Direction() == puzzle.Right: // beside the first bridge, where a second would lie
			shapes = append(shapes, cross(middle.Add(0, 0.25))...)
		case mark.Absent:
			shapes = append(shapes, cross(middle.Add(0.25, 0))...)
		case !drawn[puzzle.Bridge{From: b.From, To: b.To, Count: b.Count + 1}]:
			shapes = append(shapes, b.Draw()...)
		}
	}
	return shapes
}

// markShapes does not go through the genre's Draw, which takes an answer to be whole: half a ship would look like a short one.
func markShapes(marks []puzzle.Mark, p genre.Parsed) []puzzle.Shape {
	var shapes []puzzle.Shape
	linesOnEdges := p.LinesOnEdges()
	for _, mark := range marks {
		shape := puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{mark.Cell.Centre()}, Text: mark.Token}
		switch {
		case mark.To != nil:
			continue
		case mark.Line != nil && linesOnEdges:
			shape = puzzle.Shape{Kind: puzzle.Path, Points: []puzzle.Point{mark.Cell.Corner(), mark.Cell.Step(*mark.Line).Corner()}}
		case mark.Line != nil:
			shape = puzzle.Shape{Kind: puzzle.Path, Points: []puzzle.Point{mark.Cell.Centre(), mark.Cell.Step(*mark.Line).Centre()}}
		case mark.Border != nil:
			shape = puzzle.Shape{Kind: puzzle.Path, Points: SideOf(mark.Cell, *mark.Border)}
		case mark.Token == puzzle.Shaded:
			shape.Kind = puzzle.Fill
		case mark.Token == puzzle.IceToken:
			shape.Kind, shape.Tone = puzzle.Fill, puzzle.Ice
		case mark.Token == p.Genre.Piece.Token:
			shape.Kind = p.Genre.Piece.Kind
		}
		if mark.Absent || mark.Token == puzzle.Empty {
			shapes = append(shapes, cross(shape.Points[0].Toward(shape.Points[len(shape.Points)-1], 0.5))...)
		} else {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func cross(p puzzle.Point) []puzzle.Shape {
	const arm, width = 0.11, 0.06
	return []puzzle.Shape{
		{Kind: puzzle.Path, Size: width, Points: []puzzle.Point{p.Add(-arm, -arm), p.Add(arm, arm)}},
		{Kind: puzzle.Path, Size: width, Points: []puzzle.Point{p.Add(-arm, arm), p.Add(arm, -arm)}},
	}
}

// SideOf returns the ends of one side of a cell.
func SideOf(c puzzle.Cell, d puzzle.Direction) []puzzle.Point {
	middle := c.Centre().Toward(c.Step(d).Centre(), 0.5)
	if d == puzzle.Up || d == puzzle.Down {
		return []puzzle.Point{middle.Add(-0.5, 0), middle.Add(0.5, 0)}
	}
	return []puzzle.Point{middle.Add(0, -0.5), middle.Add(0, 0.5)}
}

// HintShapes draws the marks that a step builds on, and those that it adds.
func HintShapes(advice puzzle.Advice) (earlier, step []puzzle.Shape) {
	p, err := genre.Parse(advice.Puzzle)
	if err != nil {
		return nil, nil
	}
	marks, err := p.Marks(advice.Attempt)
	if err != nil {
		return nil, nil
	}
	old := len(marks) - len(cmp.Or(advice.Hint, new(puzzle.Hint)).Marks)
	return MarkShapes(p, marks[:old], marks), MarkShapes(p, marks[old:], marks)
}
