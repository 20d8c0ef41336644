package redraw

import (
	"iter"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// edges visits each side of the board's cells once, row by row, and says whether it lies between two of them.
func (k *sketch) edges() iter.Seq2[scene.Site, bool] {
	return func(yield func(scene.Site, bool) bool) {
		for c := range k.scene.Cells(1) {
			for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
				if a, b := k.scene.On(c), k.scene.On(c.Step(d)); (a || b) && !yield(scene.Side(c, d), a && b) {
					return
				}
			}
		}
	}
}

// ends returns the lattice points of an edge, the upper or left one first.
func ends(edge scene.Site) []puzzle.Point {
	middle, along := edge.Point(), puzzle.Cell{}.Step(puzzle.Right+puzzle.Down-edge.Across()).Corner()
	return []puzzle.Point{middle.Add(-along.X/2, -along.Y/2), middle.Add(along.X/2, along.Y/2)}
}

// sideOf names an edge for a message about its cell.
func sideOf(what string, edge scene.Site) string {
	if edge.Across() == puzzle.Right {
		return what + " to the right of the cell"
	}
	return what + " below the cell"
}

// shading fills every cell of the board, so that its extent is known even where it has no lines.
func (k *sketch) shading() {
	if k.scene.Loose {
		return
	}
	tones := map[string]puzzle.Tone{scene.Nothing: puzzle.White, scene.Grey: puzzle.Grey, scene.Black: puzzle.Black}
	var fills []puzzle.Shape
	for c := range k.scene.Cells(0) {
		if k.take(scene.In(c), scene.Place, "the cell") == scene.Yes {
			k.take(scene.In(c), scene.Shade, "the shading")
			fills = append(fills, at(puzzle.Fill, c.Centre(), tones[k.shadeOf(c)], 0))
		}
	}
	slices.SortStableFunc(fills, func(a, b puzzle.Shape) int { return int(a.Tone) - int(b.Tone) })
	k.add(fills...)
}

// lines draws the lattice, and the borders on it.
func (k *sketch) lines() {
	if k.scene.Loose {
		return
	}
	ruled := k.scene.Ruled()
	var thin, bold, tinted []puzzle.Shape
	walls := 0
	for edge, inner := range k.edges() {
		odds, c := k.scene.At(edge, scene.Line), edge.Cell()
		// The weight of the frame says nothing, and that of a line beside a black cell does not show.
		matters := inner && k.inkOnShade(c) == puzzle.Black && k.inkOnShade(c.Step(edge.Across())) == puzzle.Black
		weight := odds.Best()
		switch {
		case ruled && matters:
			weight = k.choose(c, sideOf("the line", edge), either(scene.Bold, odds.Of(scene.Bold), scene.Thin))
			if odds.Of(scene.Nothing) > sure {
				weight = scene.Nothing
			}
		case !ruled:
			weight = k.choose(c, sideOf("the line", edge), odds)
		}
		switch weight {
		case scene.Bold:
			if bold = append(bold, line(puzzle.Border, ends(edge)...)); inner {
				walls++
			}
			continue
		case scene.Thin:
			thin = append(thin, line(puzzle.GridLine, ends(edge)...))
		}
		if inner && k.changesColour(edge) {
			tinted = append(tinted, line(puzzle.Border, ends(edge)...))
		}
	}
	if walls > 0 { // Colours that cut across bold regions must not pass for them.
		for i := range tinted {
			tinted[i].Kind, tinted[i].Size = puzzle.DashedLine, 0.07
		}
	}
	k.add(slices.Concat(thin, tinted, bold)...)
	k.dots()
}

// changesColour reports an edge between two colours that are drawn as the same shade. A figure colours its cell too.
func (k *sketch) changesColour(edge scene.Site) bool {
	plain := func(c puzzle.Cell) bool {
		return k.shadeOf(c) != scene.Black && !k.hasFigure(c) && !k.scene.Linked(c) && k.scene.At(scene.In(c), scene.Slash).Best() == scene.Nothing
	}
	a, b := edge.Cell(), edge.Cell().Step(edge.Across())
	return k.shadeOf(a) == k.shadeOf(b) && plain(a) && plain(b) && k.take(edge, scene.Tint, sideOf("a change of colour", edge)) == scene.Yes
}

// corners visits the lattice points that touch the board, each as the cell whose top left corner it is.
func (k *sketch) corners() iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		for c := range k.scene.Cells(1) {
			if slices.ContainsFunc([]puzzle.Cell{c, c.Add(-1, 0), c.Add(0, -1), c.Add(-1, -1)}, k.scene.On) && !yield(c) {
				return
			}
		}
	}
}

// dots draws a lattice of dots whole, and single dots as the clues that they must be.
func (k *sketch) dots() {
	dotted := k.scene.Dotted()
	for c := range k.corners() {
		if dotted {
			k.add(at(puzzle.Dot, c.Corner(), puzzle.Black, 0))
		} else if k.take(scene.Corner(c), scene.Dot, "a dot on the top left corner") == scene.Yes {
			k.add(at(puzzle.Circle, c.Corner(), puzzle.Black, dotSize))
		}
	}
}

// cages draws a dotted line just inside each side of a caged cell that has a wall.
func (k *sketch) cages() {
	const inset = 0.09
	caged := map[puzzle.Cell]bool{}
	for c := range k.scene.Cells(0) {
		caged[c] = k.scene.On(c) && k.take(scene.In(c), scene.Caged, "a cage around the cell") == scene.Yes
	}
	walled := map[scene.Site]bool{}
	for edge := range k.edges() {
		a, b := caged[edge.Cell()], caged[edge.Cell().Step(edge.Across())]
		walled[edge] = a != b || a && k.take(edge, scene.CageWall, sideOf("a cage's wall", edge)) == scene.Yes
	}
	for c := range k.scene.Cells(0) {
		for _, side := range puzzle.Directions() {
			if !caged[c] || !walled[scene.Side(c, side)] {
				continue
			}
			wall, out := line(puzzle.CageLine), puzzle.Cell{}.Step(side).Corner()
			for _, along := range []puzzle.Direction{side.Turn(-1), side.Turn(1)} {
				reach, on := 0.5, puzzle.Cell{}.Step(along).Corner()
				if walled[scene.Side(c, along)] {
					reach -= inset
				} else if !walled[scene.Side(c.Step(along), side)] {
					reach += inset
				}
				wall.Points = append(wall.Points, c.Centre().Add(out.X*(0.5-inset)+on.X*reach, out.Y*(0.5-inset)+on.Y*reach))
			}
			k.add(wall)
		}
	}
}

// portals draws the coloured stretches of the outline, and the markers that sit on lines.
func (k *sketch) portals() {
	var stretches []puzzle.Shape
	for edge, inner := range k.edges() {
		if inner || k.take(edge, scene.Portal, sideOf("a coloured line", edge)) != scene.Yes {
			continue
		}
		points := ends(edge)
		continued := slices.IndexFunc(stretches, func(s puzzle.Shape) bool {
			return s.Points[1] == points[0] && (s.Points[0].X == points[1].X || s.Points[0].Y == points[1].Y)
		})
		if continued >= 0 {
			stretches[continued].Points[1] = points[1]
		} else {
			stretches = append(stretches, line(puzzle.PortalLine, points...))
		}
	}
	k.add(stretches...)
	for _, spot := range k.scene.Spots {
		m, ok := scene.MarkerOf(spot, spot.Kind.Best())
		if !ok || k.depth(spot.Cell()) > 1 || !k.owns(spot.Centre) {
			continue
		}
		k.choose(spot.Cell(), "the marker", spot.Kind)
		if m.Points%2 == 1 {
			m.Centre.Y = math.Round(m.Centre.Y)
		} else {
			m.Centre.X = math.Round(m.Centre.X)
		}
		shape := at(map[string]puzzle.Kind{"chevron": puzzle.Chevron, "dart": puzzle.Dart}[m.Form], m.Centre, puzzle.Black, 0)
		shape.Direction = m.Points
		k.add(shape)
	}
}
