package puzzle

import (
	"math"
	"slices"
)

// Clues implements Puzzle.
func (p *Icebarn) Clues() []Shape {
	board := MapGrid(p.Board, func(_ Cell, on bool) int {
		if on {
			return 1
		}
		return 0
	})
	shapes := slices.Concat(drawIce(p.Ice), drawBoard(board, GridLine), drawNumbers(p.Numbers))
	for i, portal := range p.Portals {
		for _, ends := range portal.Ends {
			shapes = append(shapes, drawPortal(ends, [2]Kind{Chevron, Dart}[i%2], i/2+1)...)
		}
	}
	before, after := p.In.Cell.Step(p.In.Direction.Opposite()), p.Out.Cell.Step(p.Out.Direction)
	for _, arrow := range slices.Concat(p.Arrows, []Move{{before, p.In.Direction}, p.Out}) {
		from, to := arrow.Cell.Centre(), arrow.Cell.Step(arrow.Direction).Centre()
		shapes = append(shapes, Shape{Kind: Arrow, Points: []Point{from.Toward(to, 0.25), from.Toward(to, 0.75)}})
	}
	return append(shapes, drawGate("IN", p.In.Cell, before), drawGate("OUT", p.Out.Cell, after))
}

// Draw implements Puzzle.
func (p *Icebarn) Draw(a Answer) []Shape {
	return slices.Concat(drawIce(a.holding(IceToken)), drawLines(a.Lines, Cell.Centre))
}

func drawIce(ice Grid[bool]) []Shape {
	var shapes []Shape
	for _, c := range ice.Where(isTrue) {
		shapes = append(shapes, at(Fill, c.Centre(), Ice))
	}
	return shapes
}

// drawGate writes IN or OUT just beyond its arrow.
func drawGate(text string, inside, outside Cell) Shape {
	reach := 1.05
	if inside.Row == outside.Row {
		reach += 0.08 * float64(len(text))
	}
	shape := label(inside.Centre().Toward(outside.Centre(), reach), text)
	shape.Size = 0.3
	return shape
}

// drawPortal draws one stretch of a portal, with a row of markers at its middle.
func drawPortal(ends [2]Cell, marker Kind, count int) []Shape {
	from, to := ends[0].Corner(), ends[1].Corner()
	shapes := []Shape{{Kind: PortalLine, Points: []Point{from, to}}}
	gap := min(0.28/math.Hypot(to.X-from.X, to.Y-from.Y), 1/float64(count+1))
	for i := range count {
		shape := at(marker, from.Toward(to, 0.5+gap*(float64(i)-float64(count-1)/2)), Black)
		shape.Direction = toward(ends[0], ends[1])
		shapes = append(shapes, shape)
	}
	return shapes
}
